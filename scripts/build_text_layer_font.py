"""Builds the font of a searchable PDF's text layer: plain boxes, of which glyph n is n steps wide."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from scanmill.pipeline.exports.pdf.text_layer import ASCENT, DESCENT, FONT, STEP, WIDEST


def box(width: int) -> object:
    pen = TTGlyphPen(None)  # it needs an outline, or pdfium drops runs of one character
    if width:
        pen.moveTo((0, DESCENT))
        for corner in (0, ASCENT), (width, ASCENT), (width, DESCENT):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()


if __name__ == "__main__":
    widths = {f"box{steps}" if steps else ".notdef": steps * STEP for steps in range(WIDEST + 1)}
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(widths))
    font.setupCharacterMap({})
    font.setupGlyf({name: box(width) for name, width in widths.items()})
    font.setupHorizontalMetrics({name: (width, 0) for name, width in widths.items()})
    font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    font.setupNameTable({"familyName": "ScanmillTextLayer", "styleName": "Regular"})
    font.setupPost(keepGlyphNames=False)
    font.save(FONT)
