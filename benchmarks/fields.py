"""How far the fields can be trusted, and what the rules cost. Each measurement is a subcommand."""

import argparse
import json
import random
import runpy
import time
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import scanmill
from benchmarks.compare import images_in
from scanmill.pipeline import stages
from scanmill.pipeline.engine import DecoderName, EngineChoice
from scanmill.pipeline.exports.overlay import FONT
from scanmill.pipeline.loading import open_pages
from scanmill.workers.lanes import Lanes, usable_cores
from tests import specimens
from tests.deployment import scanmill as command

SHARED = Path(__file__).resolve().parents[2] / "shared"
# Debian's fonts-ocr-b and fonts-dejavu-core.
FACES = ["/usr/share/fonts/opentype/ocr-b/OCRB.otf"] * 2 + [
    "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf",
    str(FONT),
]
SEEDS = range(200_000, 202_400)


def corpus() -> None:
    """The labelled specimens, and the time that one takes in a warm process."""
    print("| Kind | Fields | Exact % | Verified | Verified but wrong | Median ms | Slowest ms |\n|---|" + "--:|" * 6)
    for folder in sorted((SHARED / "corpus/fields").iterdir()):
        with TemporaryDirectory() as out:
            command("read", folder, "--out", out, "--reveal-card-numbers")
            scores = _score(folder, Path(out))
            fields = [
                field for path in Path(out).iterdir() for field in _checksummed(json.loads(path.read_text("utf-8")))
            ]
        times = [min(_seconds_to_read(path) for _ in range(2)) * 1000 for path in images_in(folder)]
        print(
            f"| {folder.name} |",
            *(f"{value} |" for value in scores.values()),
            f"{median(times):.0f} | {max(times):.0f} |",
        )
        print(f"checksummed fields verified: {fields.count('verified')} of {len(fields)}")


def generated() -> None:
    """Invented documents, badly photographed. One in ten is printed with a wrong check digit."""
    counts: Counter[str] = Counter()
    with Lanes(usable_cores()) as lanes:
        for _, outcome in lanes.in_order(_outcomes, SEEDS):
            counts.update(outcome.result())
    print(f"{len(SEEDS)} documents:", *(f"  {name}: {count}" for name, count in sorted(counts.items())), sep="\n")


def pages() -> None:
    """On ordinary pages: records, the cost of masking and of the rules, and what beam search gains and costs."""
    print("| Set | Records | F1 | F1 unmasked | F1 with beam | Rules' share | Beam's extra time |\n|---|" + "--:|" * 6)
    with Lanes(usable_cores()) as lanes:
        for folder in sorted((SHARED / "corpus/pages").iterdir()):
            totals: Counter[str] = Counter()
            with TemporaryDirectory() as out:
                for path, outcome in lanes.in_order(_variants, images_in(folder)):
                    readings, costs = outcome.result()
                    totals.update(costs)
                    for variant, reading in readings.items():
                        Path(out, variant).mkdir(exist_ok=True)
                        Path(out, variant, f"{path.name}.json").write_text(reading, "utf-8")
                scores = [_score(folder, Path(out, variant))["f1"] for variant in ("greedy", "revealed", "beam")]
            shares = totals["rules"] / totals["greedy"], totals["beam"] / totals["greedy"] - 1
            print(
                f"| {folder.name} | {totals['records']} |",
                *(f"{s:.2f} |" for s in scores),
                *(f"{s:.1%} |" for s in shares),
                flush=True,
            )


def _score(labelled: Path, readings: Path) -> Any:
    return runpy.run_path(str(SHARED / "score.py"))["score"](labelled, readings)


def _checksummed(document: Any) -> list[str]:
    records = document["pages"][0]["records"]
    return [
        r["fields"][name]["status"] for r in records for name in specimens.CHECKSUMMED[r["kind"]] if name in r["fields"]
    ]


def _seconds_to_read(path: Path) -> float:
    started = time.perf_counter()
    scanmill.read(path)
    return time.perf_counter() - started


def _sheet(path: Path, decoder: DecoderName = "greedy") -> stages.Sheet:
    engine = EngineChoice(decoder=decoder).load()
    with path.open("rb") as file:
        sheets = [stages.rectify(open_pages(file).scan(1), 1)]
    stages.detect(sheets, engine.detector)
    stages.crop(sheets, engine.forms)
    stages.recognize(sheets, engine.recognizer)
    return sheets[0]


def _variants(path: Path) -> tuple[dict[str, str], dict[str, float]]:
    readings: dict[str, str] = {}
    costs: dict[str, float] = {}
    [page] = stages.rules([_sheet(path)], None, True)  # which also compiles the kernels for this page's shapes
    readings["revealed"] = page.model_dump_json()
    decoders: tuple[DecoderName, ...] = ("beam", "greedy")
    for decoder in decoders:
        started = time.process_time()
        sheet = _sheet(path, decoder)
        read = time.process_time()
        [page] = stages.rules([sheet])
        costs |= {decoder: time.process_time() - started, "rules": time.process_time() - read}
        readings[decoder] = page.model_dump_json()
    return readings, costs | {"records": len(page.records)}


def _outcomes(seed: int) -> list[str]:
    chance = random.Random(seed)
    wrong = chance.randint(1, 9) * (chance.random() < 0.1)
    makers = (
        [specimens.travel_document] * 3 + [specimens.chinese_id, specimens.hong_kong_id] + [specimens.bank_card] * 2
    )
    specimen = chance.choice(makers)(chance, chance.choice(FACES), wrong)
    with TemporaryDirectory() as folder:
        (path := Path(folder, "photo.jpg")).write_bytes(
            specimens.degraded(specimen.image, chance, chance.uniform(0.75, 1.05))
        )
        sheet = _sheet(path)
    [page], [masked] = stages.rules([sheet], None, True), stages.rules([sheet])
    fields = {
        name: field for record in page.records if record.kind == specimen.kind for name, field in record.fields.items()
    }
    outcomes = []
    for name, truth in specimen.fields.items():
        field = fields.get(name)
        result = "missing" if not (field and field.value) else "right" if field.value == truth else "wrong"
        outcomes += [f"fields {result}", *([f"{field.status} and {result}"] if field else [])]
        if name in specimens.CHECKSUMMED[specimen.kind] and not (wrong and "date" not in name):
            outcomes.append(f"checksummed and {result}" + ", verified" * bool(field and field.status == "verified"))
    if specimen.kind == "bank_card":
        number, shown = specimen.fields["number"], "".join(masked.text.split())
        leaks = any(number[start : start + 5] in shown for start in range(2, len(number) - 4))
        outcomes.append("cards that show a digit from the middle" if leaks else "cards masked")
    return outcomes


if __name__ == "__main__":
    from benchmarks import fields as module  # so that other processes can import its functions

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=("corpus", "generated", "pages"))
    for measurement in parser.parse_args().names:
        getattr(module, measurement)()
