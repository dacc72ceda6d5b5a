"""The scanmill command. Each subcommand imports only what it needs, so that reading one page starts quickly."""

import atexit
import gc
import io
import sys

import typer

from scanmill.cli import jobs, operating, reading, training
from scanmill.pipeline.errors import ScanmillError

app = typer.Typer(
    help="OCR for archives and back offices.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    reading.read,
    *(jobs.submit, jobs.status, jobs.results, jobs.retry, jobs.cancel, jobs.purge, jobs.search),
    *(operating.worker, operating.serve, operating.relay, operating.doctor, operating.reveals, operating.rotate_keys),
):
    app.command()(command)
app.add_typer(training.app, name="train")


def main() -> None:
    # Collecting while libraries load, and again at exit, is a quarter of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a legacy code page cannot hold what was read
    try:
        app(prog_name="scanmill")
    except ScanmillError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
