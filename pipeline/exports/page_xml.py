"""PAGE 2019, which has a file for each page."""

from datetime import UTC, datetime

from scanmill.pipeline.exports.markup import blocks, bounds, escaped, points, software_version
from scanmill.pipeline.results import Document, Line, Page, Word

FILE = """\
<?xml version="1.0" encoding="UTF-8"?>
<PcGts xmlns="http://schema.primaresearch.org/PAGE/gts/pagecontent/2019-07-15">
<Metadata>
<Creator>scanmill {version}</Creator><Created>{now}</Created><LastChange>{now}</LastChange>
<MetadataItem type="processingStep" name="model" value="{model}"/>
<MetadataItem type="imageProperties" name="page" value="{page.number}"/>
</Metadata>
<Page imageFilename="{source}" imageWidth="{page.width}" imageHeight="{page.height}" orientation="{orientation}">
{content}
</Page>
</PcGts>
"""


def page_xml(document: Document, page: Page) -> str:
    regions = [_region(lines, f"b{index}") for index, lines in enumerate(blocks(page), 1)]
    order = "".join(f'<RegionRefIndexed index="{index}" regionRef="b{index + 1}"/>' for index in range(len(regions)))
    return FILE.format(
        version=software_version(),
        now=datetime.now(UTC).isoformat(timespec="seconds"),
        model=escaped(f"{document.engine.name} {document.engine.version}"),
        source=escaped(document.source),
        page=page,
        orientation={90: -90, 270: 90}.get(page.rotation, page.rotation),  # the turn clockwise that would correct it
        content="\n".join([f'<ReadingOrder><OrderedGroup id="order">{order}</OrderedGroup></ReadingOrder>', *regions])
        if regions
        else "",
    )


def _region(lines: list[Line], name: str) -> str:
    left, top, right, bottom = bounds(*(line.quad for line in lines))
    outline = points([(left, top), (right, top), (right, bottom), (left, bottom)])
    text = "\n".join(escaped(line.text) for line in lines)
    parts = [_element("TextLine", line, f"{name}l{number}") for number, line in enumerate(lines, 1)]
    return "\n".join(
        [
            f'<TextRegion id="{name}"><Coords points="{outline}"/>',
            *parts,
            f"<TextEquiv><Unicode>{text}</Unicode></TextEquiv></TextRegion>",
        ]
    )


def _element(tag: str, item: Line | Word, name: str) -> str:
    words = item.words if isinstance(item, Line) else []
    inner = "".join([_element("Word", word, f"{name}w{number}") for number, word in enumerate(words, 1)])
    text = f'<TextEquiv conf="{min(item.confidence, 1)}"><Unicode>{escaped(item.text)}</Unicode></TextEquiv>'
    return f'<{tag} id="{name}"><Coords points="{points(item.quad)}"/>{inner}{text}</{tag}>'
