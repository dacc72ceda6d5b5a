"""A page on its way through the stages."""

from dataclasses import dataclass, field

from scanmill.pipeline.geometry import Floats, Pixels, Track
from scanmill.pipeline.text_line import TextLine


@dataclass
class Sheet:
    """Each stage fills in its part and drops what no later stage needs. Coordinates are the rectified page's."""

    number: int
    width: int
    height: int
    dpi: int | None
    to_page: Floats  # the perspective transform back to the page as a viewer shows it
    layers: list[Pixels]  # grey; there is a second where coloured ink was lifted off black
    lines: list[TextLine] = field(default_factory=list)
    tracks: list[Track] = field(default_factory=list)
    strips: list[Pixels] = field(default_factory=list)
    single_line: bool = False
    warnings: list[str] = field(default_factory=list)
    colour: Pixels | None = None  # for an engine that asks, if the page has any
    fallback_strips: list[Pixels] = field(default_factory=list)

    @property
    def in_colour(self) -> Pixels:
        return self.layers[0] if self.colour is None else self.colour
