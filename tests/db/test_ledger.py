import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select, update

from scanmill.db import batches, ending, intake, jobs, outcomes, results, status, sweeping, tables, tallies
from scanmill.db.database import NOW
from scanmill.db.sweeping import Rank
from scanmill.pipeline.errors import InputError, UsageError
from scanmill.pipeline.results import EngineInfo, Error, Page
from scanmill.pipeline.source import Inventory, Source

LONG = 600
DAMAGED = InputError("damaged", "cut")


def new_job(database, **options):
    return jobs.create_job(
        database, jobs.NewJob("neural", EngineInfo(name="neural", version="1"), "{}", **options), LONG
    )


def sources(count):
    return [Source(f"file:///{index}", f"it's {index}", str(index)) for index in range(count)]


def listed_job(database, count, **options):
    lease = new_job(database, **options)
    intake.add_documents(database, lease, [(source, None) for source in sources(count)])
    intake.finish_listing(database, lease)
    return lease.job_id


def counted_job(database, *page_counts, batch_pages=2, **options):
    job = listed_job(database, len(page_counts), **options)
    [lease] = leases(database, job)
    assert (
        outcomes.finish_count(database, lease, [Inventory(count, "first") for count in page_counts], batch_pages) == []
    )
    return job


def dispatch(database, window=100, overdue=LONG, **options):
    return [(work.batch_id, work.stage) for work in sweeping.dispatch(database, window, overdue, **options)]


def leases(database, job=None, seconds=LONG):
    return [batches.claim(database, *work, seconds) for work in dispatch(database, job_id=job)]


def finish(database, lease, width=1, failing=()):
    read = [
        Page.failed(member.number, DAMAGED, "a")
        if member.number in failing
        else Page(number=member.number, width=width)
        for member in lease.members
    ]
    return outcomes.finish_pages(database, lease, read) is not None


def ended(database, job):
    for row in ending.ending(database, job):
        jobs.drain(database, row.id)
        ending.end(database, row.id)
    return status.job_status(database, job)


def retry(database, job):
    lease = jobs.reopen(database, job, LONG)
    for members in intake.failed_documents(database, job, 2):
        intake.put_back(database, lease, members)
    intake.finish_listing(database, lease)


def stored(database, job):
    documents = results.finished_documents(database, job)
    return [[page.error.code if page.error else page.width for page in document.pages] for document in documents]


def test_only_one_of_many_deliveries_gets_the_lease(database):
    counted_job(database, 1)
    [work] = dispatch(database)
    with ThreadPoolExecutor(6) as pool:
        assert sum(map(bool, pool.map(lambda _: batches.claim(database, *work, LONG), range(6)))) == 1


def test_a_message_for_a_stage_that_has_passed_is_refused(database):
    counted_job(database, 1)
    [lease] = leases(database)
    assert batches.advance(database, lease, "detect", "object", LONG)
    assert batches.claim(database, lease.batch_id, "rectify", LONG) is None
    assert batches.claim(database, lease.batch_id, "detect", LONG).input_object == "object"


def test_a_holder_that_wakes_after_its_lease_ended_is_fenced_off(database):
    job = counted_job(database, 1)
    [sleeper] = leases(database, seconds=-1)
    assert sweeping.recover(database) == [sleeper.batch_id]
    [successor] = leases(database)
    assert not batches.renew(database, sleeper, LONG)
    assert not batches.advance(database, sleeper, "detect", "stale", LONG)
    assert not finish(database, sleeper, width=1)
    assert finish(database, successor, width=2)
    assert stored(database, job) == [[2]]


def test_a_renewed_lease_is_left_alone(database):
    counted_job(database, 1)
    assert batches.renew(database, leases(database, seconds=-1)[0], LONG)
    assert sweeping.recover(database) == dispatch(database) == []


def test_a_lost_message_is_published_again_without_using_up_attempts(database):
    job = counted_job(database, 1)
    for _ in range(10):
        sweeping.recover(database)
        [work] = dispatch(database, overdue=-1, resend=[1])
    assert dispatch(database, resend=[0, 2]) == []
    assert finish(database, batches.claim(database, *work, LONG))
    assert ended(database, job).status == "done"


def test_each_job_has_its_own_window_and_postponed_work_keeps_its_place_in_it(database):
    job = counted_job(database, 100)
    first, *rest = dispatch(database, 3)
    assert len(rest) == 2
    batches.postpone(database, batches.claim(database, *first, LONG), LONG, "S3 is down")
    assert dispatch(database, 3) == [] and status.job_status(database, job).waiting_for == ["S3 is down"]
    counted_job(database, 2)
    assert len(dispatch(database, 3)) == 1


def test_work_goes_by_priority_and_then_what_was_held_up_first(database):
    counted_job(database, 2, priority="low")
    counted_job(database, 4)
    [work] = dispatch(database, most=1)
    batches.claim(database, *work, -1)
    counted_job(database, 2, priority="high")
    sweeping.recover(database)
    order = [work[:2] for work in sweeping.dispatch(database, 10, LONG)]
    assert order == [(0, Rank.NEW), (1, Rank.RETRYING), (1, Rank.NEW), (2, Rank.NEW)]


def test_pages_are_read_before_more_documents_are_opened(database):
    listed_job(database, 100)
    [work] = dispatch(database, 1)
    lease = batches.claim(database, *work, LONG)
    outcomes.finish_count(database, lease, [Inventory(1)] * len(lease.members), 16)
    assert [stage for _, stage in dispatch(database, 3)] == ["rectify", "rectify", "count"]


def test_a_page_that_always_crashes_fails_alone(database):
    job = counted_job(database, 3, 1, batch_pages=4)
    for _ in range(10):
        sweeping.recover(database)
        for lease in leases(database, seconds=-1):
            if all(member.number != 2 for member in lease.members):
                finish(database, lease)
    assert stored(database, job) == [[1, "crashed", 1], [1]]
    end = ended(database, job)
    assert (end.status, end.documents.partial, end.documents.done, end.failures) == ("partial", 1, 1, {"crashed": 1})
    assert end.errors[0].message.startswith("it's 0, page 2")
    assert not jobs.has_work(database)


def test_batches_that_finish_at_once_add_up(database):
    job = counted_job(database, 61, 60, 0)
    held = leases(database)
    assert ended(database, job).status == "running"
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda lease: finish(database, lease), held))
    end = ended(database, job)
    assert (end.status, end.documents.done, end.pages.done, end.skipped_files) == ("done", 2, 121, 1)
    numbers = [[page.number for page in document.pages] for document in results.finished_documents(database, job)]
    assert numbers == [[*range(1, 62)], [*range(1, 61)]]


def test_the_rate_and_time_left_come_from_the_last_minute(database):
    job = counted_job(database, 300, batch_pages=60)
    first, second, *_ = leases(database)
    finish(database, first)
    with database.transaction() as connection:
        connection.execute(update(tables.jobs).values(created_at=NOW - 3600))
        connection.execute(update(tables.tallies).values(at=NOW - 61))
    finish(database, second)
    for _ in range(2):
        now = status.job_status(database, job)
        assert (now.pages.done, now.pages_per_second, now.seconds_left) == (120, 1, 180)
        tallies.fold(database)
    assert status.backlog(database) == (180, pytest.approx(3600, abs=LONG))


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        (Inventory(3, "first"), [1, 2, 1]),
        (Inventory(2, "replaced"), [2, 2]),
        (Inventory(error=Error(code="not_found", message="gone")), [1, "damaged", 1]),
    ],
)
def test_a_retry_reads_the_failed_pages_or_a_replaced_file_and_loses_nothing(database, found, expected):
    job = counted_job(database, 3, 1, batch_pages=4)
    finish(database, *leases(database), failing=[2])
    assert ended(database, job).status == "partial"
    retry(database, job)
    assert ended(database, job).status == "running"
    outcomes.finish_count(database, *leases(database), [found], 4)
    for lease in leases(database):
        finish(database, lease, width=2)
    assert stored(database, job) == [expected, [1]]
    assert ended(database, job).failures == ({"damaged": 1} if found.error else {})


def test_cancelling_keeps_what_was_read_and_accounts_for_the_rest(database):
    job = counted_job(database, 5)
    first, second, _ = leases(database)
    finish(database, first)
    jobs.cancel(database, job)
    assert (ended(database, job).status, finish(database, second)) == ("cancelled", False)
    assert stored(database, job) == [[1, 1, "cancelled", "cancelled", "cancelled"]]


def test_a_key_makes_one_job_and_a_lister_that_was_taken_over_adds_nothing(database):
    first = new_job(database, key="box 17")
    assert new_job(database, key="box 17") is None
    intake.add_documents(database, first, [(source, None) for source in sources(2)])
    jobs.reopen(database, first.job_id, LONG)
    assert intake.unrecorded(database, first.job_id, sources(3) * 2) == sources(3)[2:]
    with pytest.raises(intake.TakenOverError):
        intake.add_documents(database, first, [(sources(3)[2], None)])
    with pytest.raises(intake.TakenOverError):
        intake.finish_listing(database, first)
    assert status.job_status(database, first.job_id).status == "listing"


def test_purging_takes_only_jobs_that_have_ended_and_leaves_no_row(database):
    job = counted_job(database, 1)
    with pytest.raises(UsageError, match="cancel it first"):
        ending.begin_purge(database, job)
    assert ending.begin_purge(database, None, 0) == {}
    finish(database, *leases(database))
    ended(database, job)
    assert ending.begin_purge(database, None, LONG) == {}
    assert (
        ending.begin_purge(database, None, 0) == ending.begin_purge(database, None, LONG) == {job: None}
    )  # it resumes
    with pytest.raises(UsageError, match="no job"):
        status.job_status(database, job)
    ending.delete_job(database, job)
    with database.transaction() as connection:
        assert not any(connection.scalar(select(func.count()).select_from(t)) for t in tables.metadata.sorted_tables)


@pytest.mark.parametrize("seed", range(4))
def test_the_running_counts_equal_the_rows_whatever_happens(database, seed):
    chance = random.Random(seed)
    job = listed_job(database, 40)
    for _ in range(25):
        sweeping.recover(database)
        for lease in leases(database, seconds=-1):
            if chance.random() < 0.4:
                continue
            if lease.members[0].number:
                finish(database, lease, failing=[chance.randint(1, 3)])
            else:
                options = [Inventory(), Inventory(error=Error.of(DAMAGED, "a")), Inventory(2, "a"), Inventory(3, "b")]
                outcomes.finish_count(database, lease, chance.choices(options, k=len(lease.members)), 5)
        if chance.random() < 0.15:
            jobs.cancel(database, job)
        now = ended(database, job)
        with database.transaction() as connection:
            documents, pages = (connection.execute(select(table)).all() for table in (tables.documents, tables.pages))
        counted = Counter(document.status for document in documents)
        assert now.skipped_files == counted.pop("skipped", 0)
        assert +Counter(now.documents.model_dump(exclude={"total", "unopened"})) == counted
        assert now.failures == Counter(row.error["code"] for row in documents + pages if row.error)
        assert (now.pages.total, now.pages.pending) == (len(pages), sum(page.result is None for page in pages))
        if chance.random() < 0.3:
            retry(database, job)
