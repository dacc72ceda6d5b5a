import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from scanmill.db import batches, jobs, outcomes, sweeping, tables
from scanmill.db.database import Database
from scanmill.pipeline.errors import InputError, UsageError
from scanmill.pipeline.results import EngineInfo, Page
from scanmill.pipeline.source import Inventory, Source

LONG = 600


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    opened = Database(os.environ["SCANMILL_DATABASE_URL"])
    opened.migrate()
    yield opened
    opened.close()


def counted_job(database, *page_counts, batch_pages=2):
    sources = [Source(f"file:///{index}", f"it's {index}", str(index)) for index in range(len(page_counts))]
    job = jobs.create_job(database, "neural", EngineInfo(name="neural", version="1"), sources)
    [(batch, stage)] = sweeping.dispatch(database, 10, LONG, job)
    lease = batches.claim(database, batch, stage, LONG)
    found = list(zip(batches.members(database, batch), map(Inventory, page_counts), strict=True))
    assert outcomes.finish_count(database, lease, found, batch_pages)
    return job


def finish(database, lease, width=1):
    read = [(member, Page(number=member.number, width=width)) for member in batches.members(database, lease.batch_id)]
    return outcomes.finish_pages(database, lease, read)


def stored_pages(database, job):
    return [list(pages) for *_, pages in jobs.finished_documents(database, job)]


def test_the_migrations_build_the_tables_and_can_run_again(database):
    database.migrate()
    with database.transaction() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "scanmill_version"})
        assert compare_metadata(context, tables.metadata) == []


def test_a_database_from_a_later_release_is_refused(database):
    with database.transaction() as connection:
        connection.exec_driver_sql("UPDATE scanmill_version SET version_num = 'future'")
    with pytest.raises(UsageError, match="later release"):
        database.migrate()


def test_only_one_of_many_deliveries_gets_the_lease(database):
    counted_job(database, 1)
    [(batch, stage)] = sweeping.dispatch(database, 10, LONG)
    with ThreadPoolExecutor(6) as pool:
        leases = list(pool.map(lambda _: batches.claim(database, batch, stage, LONG), range(6)))
    assert sum(lease is not None for lease in leases) == 1


def test_a_message_for_a_stage_that_has_passed_is_refused(database):
    counted_job(database, 1)
    [(batch, _)] = sweeping.dispatch(database, 10, LONG)
    assert batches.advance(database, batches.claim(database, batch, "rectify", LONG), "detect", "object", LONG)
    assert batches.claim(database, batch, "rectify", LONG) is None
    assert batches.claim(database, batch, "detect", LONG).input_object == "object"


def test_a_holder_that_wakes_after_its_lease_ended_is_fenced_off(database):
    job = counted_job(database, 1)
    [(batch, stage)] = sweeping.dispatch(database, 10, LONG)
    sleeper = batches.claim(database, batch, stage, -1)
    sweeping.recover(database)
    assert sweeping.dispatch(database, 10, LONG) == [(batch, stage)]
    successor = batches.claim(database, batch, stage, LONG)
    assert not batches.renew(database, sleeper, LONG)
    assert not batches.advance(database, sleeper, "detect", "stale", LONG)
    assert not finish(database, sleeper, width=1)
    assert finish(database, successor, width=2)
    assert stored_pages(database, job) == [[Page(number=1, width=2)]]


def test_a_renewed_lease_is_left_alone(database):
    counted_job(database, 1)
    [(batch, stage)] = sweeping.dispatch(database, 10, LONG)
    assert batches.renew(database, batches.claim(database, batch, stage, -1), LONG)
    sweeping.recover(database)
    assert sweeping.dispatch(database, 10, LONG) == []


def test_a_lost_message_is_published_again_without_using_up_attempts(database):
    job = counted_job(database, 1)
    for _ in range(10):
        sweeping.recover(database)
        [(batch, stage)] = sweeping.dispatch(database, 10, -1)
    assert finish(database, batches.claim(database, batch, stage, LONG))
    assert jobs.job_status(database, job).status == "done"


def test_each_job_has_its_own_window(database):
    counted_job(database, 100)
    assert len(sweeping.dispatch(database, 3, LONG)) == 3
    assert sweeping.dispatch(database, 3, LONG) == []
    counted_job(database, 2)
    assert len(sweeping.dispatch(database, 3, LONG)) == 1


def test_a_page_that_always_crashes_fails_alone(database):
    job = counted_job(database, 3, 1, batch_pages=4)
    for _ in range(10):
        sweeping.recover(database)
        for batch, stage in sweeping.dispatch(database, 10, LONG):
            lease = batches.claim(database, batch, stage, -1)
            if all(member.number != 2 for member in batches.members(database, batch)):
                finish(database, lease)
    codes = [[page.error and page.error.code for page in pages] for pages in stored_pages(database, job)]
    assert codes == [[None, "crashed", None], [None]]
    status = jobs.job_status(database, job)
    assert (status.status, status.documents.partial, status.documents.done, status.pages.failed) == ("partial", 1, 1, 1)
    assert status.errors[0].message.startswith("it's 0, page 2")
    assert not jobs.has_work(database)


def test_batches_that_finish_at_once_add_up(database):
    job = counted_job(database, 61, 60, 0)
    leases = [batches.claim(database, *work, LONG) for work in sweeping.dispatch(database, 100, LONG)]
    assert jobs.job_status(database, job).status == "running"
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda lease: finish(database, lease), leases))
    status = jobs.job_status(database, job)
    assert (status.status, status.documents.done, status.pages.done, status.skipped_files) == ("done", 2, 121, 1)
    assert [[page.number for page in pages] for pages in stored_pages(database, job)] == [
        [*range(1, 62)],
        [*range(1, 61)],
    ]


def test_a_document_whose_every_page_failed_is_failed(database):
    job = counted_job(database, 1)
    lease = batches.claim(database, *sweeping.dispatch(database, 1, LONG)[0], LONG)
    [member] = batches.members(database, lease.batch_id)
    outcomes.finish_pages(database, lease, [(member, Page.failed(1, InputError("damaged", "cut"), "a"))])
    status = jobs.job_status(database, job)
    assert (status.status, status.documents.failed) == ("failed", 1)
