"""The command that needs no ledger."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from scanmill.cli.options import (
    Decoder,
    Device,
    EngineName,
    FallbackName,
    Formats,
    Jobs,
    Kind,
    KindFiles,
    Out,
    Reveal,
    Runtime,
    Sources,
)

if TYPE_CHECKING:
    from scanmill.pipeline.results import Page


def read(
    sources: Sources,
    out: Out = None,
    formats: Formats = None,
    engine: EngineName = "neural",
    fallback: FallbackName = None,
    device: Device = "cpu",
    runtime: Runtime = None,
    jobs: Jobs = None,
    line: Annotated[bool, Option("--line", help="Each image is one line of text.")] = False,
    password: Annotated[str | None, Option(envvar="SCANMILL_PDF_PASSWORD", help="For encrypted PDFs.")] = None,
    decoder: Decoder = "greedy",
    kind: Kind = None,
    kinds: KindFiles = None,
    reveal: Reveal = False,
) -> None:
    """Read documents on this machine, with no servers."""
    from scanmill.cli.delivery import Delivery
    from scanmill.pipeline.engine import EngineChoice
    from scanmill.pipeline.fields.kinds import Kinds
    from scanmill.pipeline.source import document_of
    from scanmill.reporting import progress_bar
    from scanmill.workers.direct import Options, read_sources
    from scanmill.workers.fetching import Fetcher, resolved
    from scanmill.workers.lanes import usable_cores
    from scanmill.workers.listing import list_sources

    choice = EngineChoice(engine, device, runtime, decoder=decoder, fallback=fallback)
    engine_info = choice.describe()
    listed = list(list_sources(sources, outputs=out))
    inputs = cache(lambda: {resolved(source) for source in listed})
    delivery = Delivery(out, formats, Fetcher(password), lambda address: address in inputs())
    options = Options(choice, password, line, reveal, delivery.leave_overlays(), Kinds.load(kind, kinds or ()))
    jobs = jobs or choice.most_processes(usable_cores())
    with progress_bar(len(listed)) as bar, closing(read_sources(listed, options, jobs)) as results:

        def counted(pages: "Iterator[Page]") -> "Iterator[Page]":
            for page in pages:
                if out is None:
                    bar.clear()
                yield page
                bar.update()

        for source, inventory, pages in results:
            bar.total = (bar.total or 0) + inventory.page_count - 1  # a file counts as one page until it is opened
            if inventory.skipped:
                delivery.account_for(source.label, "skipped")
            else:
                document = document_of(source, inventory, engine_info)
                delivery.deliver(source, inventory.page_count, document, counted(pages), heading=len(listed) > 1)
    raise Exit(delivery.finish())
