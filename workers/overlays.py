"""Draws overlays, for which a page's image has to be fetched again."""

from scanmill.pipeline.errors import InputError
from scanmill.pipeline.exports import Destination
from scanmill.pipeline.exports.overlay import save_overlay
from scanmill.pipeline.results import Page
from scanmill.pipeline.source import Source
from scanmill.workers.fetching import Fetcher


def draw_overlay(source: Source, page: Page, page_count: int, destination: Destination, fetcher: Fetcher) -> None:
    """Where that fails the page keeps its text, and gets a warning."""
    if page.status == "done":
        try:
            path = destination.overlay_path(source.name, page.number, page_count)
            save_overlay(fetcher.pages(source).picture(page.number), page, path)
        except (InputError, OSError):
            page.warnings.append("no_overlay")
