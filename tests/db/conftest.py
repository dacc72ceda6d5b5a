import os

import pytest

from scanmill.db.database import Database


@pytest.fixture(params=["sqlite", "postgres"])
def empty_database(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    opened = Database(os.environ["SCANMILL_DATABASE_URL"])
    yield opened
    opened.close()


@pytest.fixture
def database(empty_database):
    empty_database.migrate()
    return empty_database
