import json
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, insert

from scanmill import Client, Document, Page
from scanmill.db import batches, outcomes, sweeping, tables
from scanmill.pipeline.errors import UsageError

# The rows that the first revision's code wrote for a finished and an unfinished job, and what it reported of them.
FIRST_REVISION = json.loads(Path(__file__).with_name("ledger-v1.json").read_text())


def test_the_migrations_build_the_tables_and_can_run_again(database):
    database.migrate()
    with database.transaction() as connection:
        context = MigrationContext.configure(
            connection,
            opts={
                "version_table": "scanmill_version",
                "include_name": lambda name, *_: "page_terms" not in (name or ""),
            },
        )
        assert compare_metadata(context, tables.metadata) == []


def test_a_database_from_a_later_release_is_refused(database):
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE scanmill_version SET version_num = 'future'")
    with pytest.raises(UsageError, match="later release"):
        database.migrate()


def contains(now, then):
    return all(contains(now[key], then[key]) for key in then) if isinstance(then, dict) else now == then


def test_a_ledger_of_the_first_revision_opens_whole_and_its_work_goes_on(empty_database):
    database = empty_database
    database.migrate("1")
    with database.transaction() as connection:
        (old := MetaData()).reflect(connection)
        for name, rows in FIRST_REVISION["rows"].items():
            for row in rows:
                values = {k: bytes.fromhex(v) if k == "cipher_key" else v for k, v in row.items() if v is not None}
                connection.execute(insert(old.tables[name]).values(values))

    client = Client()
    finished, unfinished = (status["id"] for status in FIRST_REVISION["statuses"])
    for then in FIRST_REVISION["statuses"]:
        now = client.status(then["id"]).model_dump(mode="json")
        assert contains(now, then | {"errors": sorted(then["errors"], key=lambda error: error["message"])})
    assert [hit.page for hit in client.search("stored", unfinished).hits] == [1, 2]
    assert client.status(finished).failures == {"damaged": 1, "empty": 1}
    assert list(client.results(finished)) == list(map(Document.model_validate, FIRST_REVISION["results"]))

    [work] = sweeping.dispatch(database, 10, 600)
    outcomes.finish_pages(
        database, batches.claim(database, work.batch_id, work.stage, 600), [Page(number=3), Page(number=4)]
    )
    assert client.wait(unfinished).status == "done"
    assert [page.text for page in next(client.results(unfinished)).pages] == ["Stored", "Stored", "", ""]
    assert client.purge(finished) == [finished]
