"""The commands that submit, follow and manage jobs."""

import re
import sys
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit, Option

from scanmill.cli.options import Decoder, EngineName, FallbackName, Formats, Jobs, Kind, KindFiles, Out, Reveal
from scanmill.pipeline.errors import UsageError

if TYPE_CHECKING:
    from scanmill.client import Client
    from scanmill.db.status import JobStatus

Wait = Annotated[bool, Option("--wait", help="Return when the job has ended, as it always does with no broker.")]
UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def submit(
    sources: Annotated[
        list[str] | None, Argument(metavar="[SOURCE...]", help="Files, folders or s3:// addresses.")
    ] = None,
    manifest: Annotated[str | None, Option(metavar="FILE", help="A list or CSV of sources, in their place.")] = None,
    key: Annotated[
        str | None, Option(help="Submitting again with this key gives the same job, and resumes it.")
    ] = None,
    priority: Annotated[Literal["high", "normal", "low"], Option(help="Higher work goes first.")] = "normal",
    upload: Annotated[bool, Option(help="Copy local files to storage for the workers.")] = True,
    wait: Wait = False,
    out: Out = None,
    formats: Formats = None,
    engine: EngineName = "neural",
    fallback: FallbackName = None,
    decoder: Decoder = "greedy",
    kind: Kind = None,
    kinds: KindFiles = None,
    jobs: Jobs = None,
) -> None:
    """Record a job and print its id. With no broker configured, run it here."""
    from scanmill.client import Client

    client = Client()
    job = client.submit(
        *sources or (),
        manifest=manifest,
        key=key,
        priority=priority,
        engine=engine,
        fallback=fallback,
        decoder=decoder,
        kind=kind,
        kinds=kinds or (),
        out=out,
        formats=formats,
        upload=upload,
        on_recorded=lambda job: print(job, flush=True),
    )
    _follow(client, job, wait, jobs)


def status(
    job: Annotated[str | None, Argument(help="Without it, the latest jobs.")] = None,
    as_json: Annotated[bool, Option("--json", help="An object for one job, or a list of them.")] = False,
) -> None:
    """Show how far jobs have got, and what failed."""
    from scanmill.db.status import job_status, latest_statuses
    from scanmill.reporting import say
    from scanmill.workers.settings import Settings

    database = Settings.load().ledger()  # not a Client, which would load the image libraries
    statuses = [job_status(database, job)] if job else latest_statuses(database)
    if as_json:
        objects = ",".join(each.model_dump_json() for each in statuses)
        print(objects if job else f"[{objects}]")
    elif not statuses:
        say("no jobs")
    else:
        for each in statuses:
            for text in _described(each)[: None if job else 1]:
                say(text, sys.stdout)


def results(job: str, out: Out = None, formats: Formats = None, reveal: Reveal = False) -> None:
    """Write or print a job's finished documents."""
    from scanmill.cli.delivery import Delivery
    from scanmill.client import Client
    from scanmill.db.intake import has_address
    from scanmill.reporting import say
    from scanmill.workers.fetching import Fetcher

    client = Client()
    now = client.status(job)
    delivery = Delivery(
        out, formats, Fetcher(storage=client.steps.storage), partial(has_address, client.steps.database, job), job
    )
    if now.status == "listing" or now.documents.pending:
        say(f"warning: job {job} is still {now.status}; {now.documents.pending:,} documents are left out")
    for stored in client.stored(job, reveal, delivery.account_for):
        delivery.deliver(*stored, heading=now.documents.total > 1)
    raise Exit(delivery.finish() or now.status in ("listing", "cancelled"))


def retry(job: str, wait: Wait = False, jobs: Jobs = None) -> None:
    """Read again what failed or was cancelled, and resume a job that was interrupted."""
    from scanmill.client import Client
    from scanmill.reporting import counted, say

    client = Client()
    say(f"retrying {counted(client.retry(job), 'document')}")
    _follow(client, job, wait, jobs)


def cancel(job: str) -> None:
    """Stop a job. What was read is kept."""
    from scanmill.client import Client
    from scanmill.reporting import say

    say(_described(Client().cancel(job))[0], sys.stdout)


def purge(
    job: Annotated[str | None, Argument(help="A job that has ended.")] = None,
    older_than: Annotated[str | None, Option(metavar="AGE", help="Every job that ended so long ago: 12h, 30d.")] = None,
    exports: Annotated[bool, Option("--exports", help="Also delete what the job wrote to its --out.")] = False,
) -> None:
    """Delete jobs with their results, and print their ids. Sources are left alone."""
    from scanmill.client import Client
    from scanmill.reporting import counted, say

    purged = Client().purge(job, older_than=None if older_than is None else _age(older_than), exports=exports)
    for job_id in purged:
        print(job_id)
    say(f"purged {counted(len(purged), 'job')}")


def search(
    query: Annotated[list[str], Argument(metavar="WORD...")],
    job: Annotated[str | None, Option(help="Only in this job.")] = None,
    limit: Annotated[int, Option(min=1, max=1000)] = 20,
    as_json: Annotated[bool, Option("--json")] = False,
) -> None:
    """Find the pages that have all these words."""
    from scanmill.db import jobs
    from scanmill.db.search import search
    from scanmill.reporting import say
    from scanmill.workers.settings import Settings

    database = Settings.load().ledger()
    found = search(database, " ".join(query), job and jobs.find(database, job).id, limit)
    if as_json:
        print(found.model_dump_json())
        return
    for hit in found.hits:
        say(f"{hit.source}, page {hit.page}: {hit.before}[{hit.match}]{hit.after}", sys.stdout)
    if found.next or not found.hits:
        say("there are more: raise --limit" if found.next else "no page has those words")


def _age(text: str) -> timedelta:
    # A bare m is refused, because whoever writes 6m may mean months.
    match = re.fullmatch(r"\s*(\d{1,6}(?:\.\d+)?) ?([a-z]+)\s*", text)
    if not match or match[2] == "m" or not UNITS.get(match[2][0], "").startswith(match[2]):
        raise UsageError(f"{text!r} is not an age: write a number and s, min, h, d or w, such as 30d")
    return timedelta(**{UNITS[match[2][0]]: float(match[1])})


def _follow(client: "Client", job: str, wait: bool, processes: int | None) -> None:
    from scanmill.reporting import progress_bar, say

    if client.settings.broker_url and not wait:
        return
    reported: set[str] = set()
    with progress_bar(1) as bar:

        def show_progress() -> None:
            now = client.status(job)
            bar.total = now.pages.total + now.documents.unopened
            bar.update(now.pages.done + now.pages.failed - bar.n)
            for problem in set(now.waiting_for) - reported:
                say(f"waiting: {problem}")
                reported.add(problem)

        ended = client.wait(job, processes=processes, on_progress=show_progress)
    for text in _described(ended):
        say(text)
    raise Exit(ended.status != "done")


def _described(job: "JobStatus") -> list[str]:
    documents, pages = job.documents, job.pages
    lines = [
        f"{job.id}  {job.status:7} {job.created_at:%Y-%m-%d %H:%M} UTC"
        f"  documents: {documents.done:,} of {documents.total:,} done,"
        f" {documents.partial:,} partial, {documents.failed:,} failed"
        f"  pages: {pages.done:,} of {pages.total:,}{'+' if documents.unopened else ''} done, {pages.failed:,} failed"
    ]
    if job.pages_per_second is not None:
        left = "" if job.seconds_left is None else f", about {timedelta(seconds=job.seconds_left)} left"
        lines.append(f"  {job.pages_per_second:,.1f} pages/s{left}, {job.priority} priority")
    lines += [f"  waiting: {problem}" for problem in job.waiting_for]
    if job.failures:
        lines.append(f"  failures: {', '.join(f'{count:,} {cause}' for cause, count in job.failures.items())}")
    return lines + [f"  {error.message} [{error.code}]" for error in job.errors]
