"""The scanmill command. Each subcommand imports only what it needs, so that reading one page starts quickly."""

import io
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Exit, Option

from scanmill.pipeline.errors import ScanmillError

if TYPE_CHECKING:
    from scanmill.db.jobs import JobStatus
    from scanmill.pipeline.results import Page

app = typer.Typer(
    help="OCR for archives and back offices.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Sources = Annotated[list[str], Argument(metavar="SOURCE...", help="Files, folders or s3:// addresses.")]
Formats = Annotated[str | None, Option("--format", help="text, json or overlay; with --out, several with commas.")]
Out = Annotated[Path | None, Option(metavar="DIR", help="Write one file per document here (JSON unless --format).")]
EngineName = Annotated[str, Option(help="neural, or a model folder.")]
Device = Annotated[str, Option(envvar="SCANMILL_DEVICE", help="cpu, cuda or cuda:N.")]
Runtime = Annotated[
    Literal["openvino", "torch"] | None,
    Option(envvar="SCANMILL_RUNTIME", help="By default, openvino on a CPU and torch on CUDA."),
]
Jobs = Annotated[int | None, Option(min=1, help="Processes. By default, the usable cores, or one for a GPU.")]


@app.command()
def read(
    sources: Sources,
    out: Out = None,
    formats: Formats = None,
    engine: EngineName = "neural",
    device: Device = "cpu",
    runtime: Runtime = None,
    jobs: Jobs = None,
    line: Annotated[bool, Option("--line", help="Each image is one line of text.")] = False,
    password: Annotated[str | None, Option(envvar="SCANMILL_PDF_PASSWORD", help="For encrypted PDFs.")] = None,
    reveal: Annotated[bool, Option("--reveal-card-numbers", help="Do not mask card numbers.")] = False,
) -> None:
    """Read documents on this machine, with no servers."""
    from scanmill.pipeline.engine import EngineChoice
    from scanmill.pipeline.source import document_of
    from scanmill.reporting import Delivery, progress_bar
    from scanmill.workers.direct import Options, read_sources
    from scanmill.workers.lanes import usable_cores
    from scanmill.workers.listing import list_sources

    choice = EngineChoice(engine, device, runtime)
    engine_info = choice.describe()
    delivery = Delivery(out, formats)
    listed = list(list_sources(sources))
    options = Options(choice, password, line, reveal, delivery.overlays)
    skipped = 0
    with progress_bar(len(listed)) as bar, closing(read_sources(listed, options, jobs or usable_cores())) as results:

        def counted(pages: "Iterator[Page]") -> "Iterator[Page]":
            for page in pages:
                if out is None:
                    bar.clear()
                yield page
                bar.update()

        for source, inventory, pages in results:
            bar.total = (bar.total or 0) + inventory.page_count - 1  # a file counts as one page until it is opened
            if inventory.skipped:
                skipped += 1
            else:
                document = document_of(source, inventory, engine_info)
                delivery.deliver(source.name, document, counted(pages), heading=len(listed) > 1)
    raise Exit(delivery.finish(skipped))


@app.command()
def submit(
    sources: Sources,
    wait: Annotated[
        bool, Option("--wait", help="Return when the job has ended, as it always does with no broker.")
    ] = False,
    engine: EngineName = "neural",
    jobs: Jobs = None,
) -> None:
    """Record a job and print its id. With no broker configured, run it here."""
    from scanmill.client import Client
    from scanmill.reporting import progress_bar, say

    client = Client()
    job = client.submit(*sources, engine=engine)
    print(job, flush=True)
    if client.settings.broker_url and not wait:
        return
    with progress_bar(1) as bar:

        def show_progress() -> None:
            if not bar.disable:
                now = client.status(job)
                bar.total = max(now.pages.total, now.documents.total)
                bar.update(now.pages.done + now.pages.failed - bar.n)

        ended = client.wait(job, processes=jobs, on_progress=show_progress)
    for text in _described(ended):
        say(text)
    raise Exit(ended.status != "done")


@app.command()
def status(
    job: Annotated[str | None, Argument(help="Without it, the latest jobs.")] = None,
    as_json: Annotated[bool, Option("--json", help="An object for one job, or a list of them.")] = False,
) -> None:
    """Show how far jobs have got, and what failed."""
    from scanmill.client import Client
    from scanmill.reporting import say

    client = Client()
    statuses = [client.status(job)] if job else client.jobs()
    if as_json:
        objects = ",".join(each.model_dump_json() for each in statuses)
        print(objects if job else f"[{objects}]")
    elif not statuses:
        say("no jobs")
    else:
        for each in statuses:
            for text in _described(each)[: None if job else 1]:
                say(text, sys.stdout)


@app.command()
def results(job: str, out: Out = None, formats: Formats = None) -> None:
    """Write or print a job's finished documents."""
    from scanmill.client import Client
    from scanmill.db.jobs import finished_documents
    from scanmill.reporting import Delivery, say
    from scanmill.workers.overlays import with_overlays

    client = Client()
    now = client.status(job)
    delivery = Delivery(out, formats)
    unfinished = now.status in ("listing", "running")
    if unfinished:
        say(f"warning: job {job} is still {now.status}; {now.documents.pending:,} documents are left out")
    for source, inventory, document, pages in finished_documents(client.steps.database, job):
        if delivery.overlays:
            pages = with_overlays(source, pages, inventory.page_count, delivery.overlays)
        delivery.deliver(source.name, document, pages, heading=now.documents.total > 1)
    raise Exit(1 if unfinished else delivery.finish(now.skipped_files))


@app.command()
def worker(
    queues: Annotated[
        str, Option(help="cpu (count, rectify, crop, rules), gpu (detect, recognize) or both.")
    ] = "cpu,gpu",
    device: Device = "cpu",
    runtime: Runtime = None,
    jobs: Jobs = None,
) -> None:
    """Work on the broker's queues. With no broker configured, finish the jobs that were interrupted."""
    from scanmill.client import Client

    raise Exit(Client(device=device, runtime=runtime).work(queues.replace(",", " ").split(), jobs))


def _described(job: "JobStatus") -> list[str]:
    documents, pages = job.documents, job.pages
    summary = (
        f"{job.id}  {job.status:8}{job.created_at:%Y-%m-%d %H:%M} UTC"
        f"  documents: {documents.done:,} of {documents.total:,} done,"
        f" {documents.partial:,} partial, {documents.failed:,} failed"
        f"  pages: {pages.done:,} of {pages.total:,} done, {pages.failed:,} failed"
    )
    return [summary, *(f"  {error.message} [{error.code}]" for error in job.errors)]


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a legacy code page cannot hold what was read
    try:
        app(prog_name="scanmill")
    except ScanmillError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
