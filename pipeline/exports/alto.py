"""ALTO 4.4."""

from typing import TextIO

from scanmill.pipeline.exports.markup import Bounds, blocks, bounds, escaped, points, software_version
from scanmill.pipeline.results import Document, Line, Page

HEAD = """\
<?xml version="1.0" encoding="UTF-8"?>
<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#" SCHEMAVERSION="4.4">
<Description>
<MeasurementUnit>pixel</MeasurementUnit>
<sourceImageInformation><fileName>{source}</fileName>{checksum}</sourceImageInformation>
<Processing ID="ocr">
<processingCategory>contentGeneration</processingCategory>
<processingStepSettings>model {model}</processingStepSettings>
<processingSoftware><softwareName>scanmill</softwareName><softwareVersion>{version}</softwareVersion></processingSoftware>
</Processing>
</Description>
<Layout>
"""


class AltoStream:
    suffix = ".alto.xml"

    def __init__(self, file: TextIO, document: Document) -> None:
        self._file = file
        checksum = f'<fileIdentifier fileIdentifierLocation="SHA-256">{document.sha256}</fileIdentifier>'
        model = escaped(f"{document.engine.name} {document.engine.version}")
        file.write(
            HEAD.format(source=escaped(document.source), checksum=checksum, model=model, version=software_version())
        )

    def add(self, page: Page, is_first: bool) -> None:
        name = f"p{page.number}"
        facts = f'WIDTH="{page.width}" HEIGHT="{page.height}"'
        if page.error:
            facts = f'QUALITY="Damaged" QUALITY_DETAIL="{escaped(page.error.message)}"'
        elif page.confidence is not None:
            facts += f' PC="{page.confidence}"'
        parts = [f'<Page ID="{name}" PHYSICAL_IMG_NR="{page.number}" {facts}>']
        parts.append(f"<PrintSpace {_place(Bounds(0, 0, page.width, page.height))}>")
        rotation = f' ROTATION="{-page.rotation % 360}"' if page.rotation else ""
        every = list(blocks(page))
        for index, lines in enumerate(every, 1):
            following = f' IDNEXT="{name}b{index + 1}"' if index < len(every) else ""
            place = _place(bounds(*(line.quad for line in lines)))
            parts.append(f'<TextBlock ID="{name}b{index}" {place}{rotation}{following}>')
            parts += [_line(line, f"{name}b{index}l{number}") for number, line in enumerate(lines, 1)]
            parts.append("</TextBlock>")
        self._file.write("\n".join([*parts, "</PrintSpace>", "</Page>\n"]))

    def finish(self, document: Document) -> None:
        self._file.write("</Layout>\n</alto>\n")


def _line(line: Line, name: str) -> str:
    words = "<SP/>".join(
        f'<String ID="{name}w{number}" {_place(bounds(word.quad))} CONTENT="{escaped(word.text)}"'
        f' WC="{min(word.confidence, 1)}"/>'
        for number, word in enumerate(line.words, 1)
    )
    shape = f'<Shape><Polygon POINTS="{points(line.quad)}"/></Shape>'
    return f'<TextLine ID="{name}" {_place(bounds(line.quad))}>{shape}{words}</TextLine>'


def _place(box: Bounds) -> str:
    return f'HPOS="{box.left}" VPOS="{box.top}" WIDTH="{box.right - box.left}" HEIGHT="{box.bottom - box.top}"'
