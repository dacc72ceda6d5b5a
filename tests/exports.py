"""Checks on exports, by programs and schemas that are not ours."""

import io
import json
import os
import subprocess

import numpy as np
import pypdfium2 as pdfium
from lxml import etree

from tests.servers import programs


def schema(shared, name):
    class Offline(etree.Resolver):
        def resolve(self, url, _, context):
            return self.resolve_filename(str(shared / "schemas/xlink.xsd"), context) if "xlink" in url else None

    parser = etree.XMLParser(no_network=True)
    parser.resolvers.add(Offline())
    return etree.XMLSchema(etree.parse(shared / "schemas" / name, parser))


def not_pdfa(paths):
    """Each file that veraPDF fails, with the rules that it breaks."""
    variables = os.environ | {
        "JAVA_HOME": str(programs().parent / "lib/jvm"),
        "PATH": f"{programs()}:{os.environ['PATH']}",
    }
    command = [programs() / "verapdf", "--flavour", "2b", "--format", "json", *paths]
    jobs = json.loads(subprocess.run(command, stdout=subprocess.PIPE, env=variables).stdout)["report"]["jobs"]
    assert len(jobs) == len(paths)
    results = [(job["itemDetails"]["name"], job["validationResult"][0]) for job in jobs]
    return {
        name: [rule["description"] for rule in each["details"]["ruleSummaries"]]
        for name, each in results
        if not each["compliant"]
    }


def poppler_text(path, *options):
    return subprocess.check_output([programs() / "pdftotext", *map(str, options), path, "-"], encoding="utf-8")


def pdfium_text(path, number=1):
    return pdfium.PdfDocument(path)[number - 1].get_textpage().get_text_range()


def rendered(path, number, width):
    page = pdfium.PdfDocument(path)[number - 1]
    return page.render(width / page.get_width()).to_pil()


def pdfium_hits(path, page, phrase):
    """The middle of each character of each hit, in the result's pixels."""
    sheet = pdfium.PdfDocument(path)[page.number - 1]
    text, to_pixels = sheet.get_textpage(), pdfium.PdfPosConv(sheet, (0, 0, page.width, page.height, 0))
    search, hits = text.search(phrase, match_case=True), []
    while hit := search.get_next():
        boxes = [
            text.get_charbox(index) for index in range(hit[0], hit[0] + hit[1]) if text.get_text_range(index, 1).strip()
        ]
        hits.append(np.array([to_pixels.to_bitmap((box[0] + box[2]) / 2, (box[1] + box[3]) / 2) for box in boxes]))
    return hits


def poppler_hits(path, page, phrase):
    """The middle of each word of each hit, likewise."""
    markup = poppler_text(path, "-bbox", "-cropbox", "-f", page.number, "-l", page.number)
    [sheet] = etree.parse(io.BytesIO(markup.encode()), etree.XMLParser(recover=True)).findall(".//{*}page")
    scale = max(page.width, page.height) / max(float(sheet.get(side)) for side in ("width", "height"))
    words = [word.text for word in sheet]
    middles = np.array([[(float(w.get(f"{a}Min")) + float(w.get(f"{a}Max"))) * scale / 2 for a in "xy"] for w in sheet])
    count = len(phrase.split())
    return [
        middles[start : start + count] for start in range(len(words)) if words[start : start + count] == phrase.split()
    ]


def is_found_in_its_line(path, page, line):
    """By pdfium and by poppler."""
    phrase = " ".join(line.text.split()[:3])
    low, high = np.min(line.quad, 0), np.max(line.quad, 0)
    return [
        any(((hit >= low) & (hit <= high)).all() for hit in find(path, page, phrase))
        for find in (pdfium_hits, poppler_hits)
    ]
