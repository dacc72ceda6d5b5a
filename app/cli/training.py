"""scanmill train: makes model folders that --engine takes."""

import logging
import sys
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Exit, Option, Typer

from scanmill.cli.options import Device
from scanmill.pipeline.errors import UsageError

if TYPE_CHECKING:
    from scanmill.training.labelled import LabelError, LabelledLine
    from scanmill.training.loop import Run
    from scanmill.training.synthetic.lines import Sample

EXTRA = ("torch", "safetensors", "nncf", "onnx", "fontTools", "rapidfuzz", "wordfreq")
SYNTHETIC_LINES, SYNTHETIC_PAGES = 1000, 40
CPU_BATCH = 0.05  # of a GPU's

app = Typer(help="Train, fine-tune and evaluate models.", no_args_is_help=True, rich_markup_mode=None)
AssetFolder = Annotated[Path, Option("--assets", metavar="DIR", help="What `scanmill train assets` made.")]
Labels = Annotated[
    list[Path] | None, Argument(metavar="[LABELS...]", help="Folders, or .gt.txt, TSV, ALTO or PAGE files.")
]
Corrections = Annotated[list[str] | None, Option("--job", help="Use this job's corrections from the review queue.")]
ModelOut = Annotated[Path, Option(metavar="DIR", help="The model folder to write, or to train further.")]
Base = Annotated[str | None, Option("--from", metavar="MODEL", help="By default, the one in --out, or else neural.")]
Minutes = Annotated[float, Option(min=0.01, help="How long to train. Run it again to resume after an interruption.")]
Steps = Annotated[int | None, Option(min=1, help="In place of --minutes, for a run that repeats exactly.")]
Rate = Annotated[float, Option(min=1e-6, help="The learning rate, as a multiple of the usual.")]
Batch = Annotated[float, Option(min=1e-6, help="The batch size, as a multiple of the usual for the device.")]
Cores = Annotated[int | None, Option("--jobs", min=1, help="By default, the usable cores.")]


@app.callback()
def _prepare() -> None:
    if not all(map(find_spec, EXTRA)):
        raise UsageError("training needs the `train` extra, scanmill[train]")
    logger = logging.getLogger("scanmill.training")
    logger.setLevel(logging.INFO)
    logger.addHandler(logging.StreamHandler(sys.stderr))


@app.command()
def assets(
    root: Annotated[Path, Argument(help="A folder of fonts and photos, such as unpacked packages.")],
    out: Annotated[Path, Option(metavar="DIR")],
    fetch: Annotated[bool, Option("--fetch", help="First download the usual packages into it: 2.6 GB.")] = False,
    languages: Annotated[str | None, Option(help="Codes with commas, such as en,de. By default, all 20.")] = None,
) -> None:
    """Gather the glyphs, words and photos that synthetic text is made from."""
    from scanmill.reporting import counted, say
    from scanmill.training.assets import building, packages

    if fetch:
        packages.fetch(root)
    built = building.build(root, languages.replace(",", " ").split() if languages else None)
    built.save(out)
    say(f"{counted(len(built.faces), 'typeface')} and {counted(len(built.photos), 'photo')}; written to {out}")


@app.command()
def network(
    name: Annotated[
        Literal["detector", "recognizer", "quick-detector", "quick-recognizer"],
        Argument(help="A quick network imitates the full one."),
    ],
    assets: AssetFolder,
    out: ModelOut,
    base: Base = None,
    from_scratch: Annotated[
        bool, Option("--from-scratch", help="From random weights, or for a quick network, pruned ones.")
    ] = False,
    minutes: Minutes = 10,
    steps: Steps = None,
    rate: Rate = 1,
    batch: Batch = 1,
    seed: int = 0,
    device: Device = "cpu",
    jobs: Cores = None,
    compiled: Annotated[bool, Option("--compile", help="Takes a minute, and pays on long GPU runs.")] = False,
) -> None:
    """Train one network on synthetic data, and export it to int8."""
    from scanmill.reporting import say
    from scanmill.training import recipes
    from scanmill.training.folders import Draft

    run = _run(minutes, steps, rate, batch * (CPU_BATCH if device == "cpu" else 1), seed, device, jobs, compiled)
    recipes.BY_NETWORK[name](assets, Draft(out, base), run, from_scratch)
    say(f"written to {out}")


@app.command()
def fine_tune(
    out: ModelOut,
    labels: Labels = None,
    corrections: Corrections = None,
    base: Base = None,
    hold_back: Annotated[float, Option(min=0, max=0.9, help="The share of lines to score and not train on.")] = 0.2,
    assets: Annotated[Path | None, Option(metavar="DIR", help="To rehearse many typefaces, and forget less.")] = None,
    minutes: Minutes = 5,
    steps: Steps = None,
    rate: Rate = 1,
    batch: Batch = 1,
    seed: int = 0,
    device: Device = "cpu",
    jobs: Cores = None,
) -> None:
    """Train the recogniser further on your own labelled lines."""
    from scanmill.reporting import say
    from scanmill.training import fine_tuning
    from scanmill.training.folders import Draft

    run = _run(minutes, steps, rate, batch, seed, device, jobs, compiled=False)
    samples, failed = _samples(labels, corrections)
    outcome = fine_tuning.fine_tune(samples, Draft(out, base), run, hold_back, assets)
    if outcome.new_characters:
        say(f"new characters: {outcome.new_characters}", sys.stdout)
    if outcome.before and outcome.after:
        say(f"held back, before: {outcome.before}", sys.stdout)
        say(f"held back, after:  {outcome.after}", sys.stdout)
        if outcome.after.errors > outcome.before.errors:
            say("warning: it reads the held-back lines worse than before; try more lines or a lower --rate")
    say(f"written to {out}; read with --engine {out}")
    raise Exit(failed)


@app.command()
def evaluate(
    model: Annotated[str, Argument(help="neural, or a model folder.")],
    labels: Labels = None,
    corrections: Corrections = None,
    assets: Annotated[Path | None, Option(metavar="DIR", help="Score on synthetic lines and pages.")] = None,
    seed: int = 0,
) -> None:
    """Score a model on labelled lines, or on synthetic data."""
    from scanmill.pipeline.engine import EngineChoice
    from scanmill.training.assets import Assets
    from scanmill.training.evaluation import detection_score, line_score
    from scanmill.training.folders import recognizer_of
    from scanmill.training.synthetic import Generator
    from scanmill.training.synthetic.mix import Mix

    recognizer = recognizer_of(model)
    if assets:
        generator = Generator(Assets.load(assets), Mix())
        generator.dice.seed(f"evaluation {seed}")
        print(f"synthetic: {line_score(recognizer, generator.lines.samples(SYNTHETIC_LINES, 448))}")
        pages = [generator.pages.sample() for _ in range(SYNTHETIC_PAGES)]
        found, right = detection_score(EngineChoice(model).load().detector, pages)
        print(f"synthetic: {found:.1f}% of the lines on {len(pages)} pages found, {right:.1f}% of the finds right")
    if labels or corrections or not assets:
        samples, failed = _samples(labels, corrections)
        print(f"labelled: {line_score(recognizer, samples)}")
        raise Exit(failed)


@app.command()
def vocabulary(out: Annotated[Path, Option(metavar="FILE", help="Such as pipeline/neural/vocabulary.npz.")]) -> None:
    """Make the word list that breaks the recogniser's ties."""
    from scanmill.pipeline.neural.vocabulary import save
    from scanmill.training.vocabulary import word_shares

    save(word_shares(), out)


@app.command()
def classical(
    assets: AssetFolder,
    out: Annotated[Path, Option(metavar="FILE", help="Such as pipeline/classical/glyphs.npz.")],
    size: Annotated[float, Option(min=0.01, help="The number of glyphs, as a multiple of the usual.")] = 1,
    seed: int = 0,
) -> None:
    """Train the classical engine's SVM on rendered glyphs."""
    from scanmill.training.assets import Assets
    from scanmill.training.glyph_svm import train_svm

    train_svm(Assets.load(assets), seed, size).save(out)


def _run(
    minutes: float,
    steps: int | None,
    rate: float,
    batch: float,
    seed: int,
    device: str,
    jobs: int | None,
    compiled: bool,
) -> "Run":
    from scanmill.pipeline.engine import EngineChoice
    from scanmill.training.loop import Run
    from scanmill.workers.lanes import usable_cores

    EngineChoice(device=device).describe()
    return Run(minutes, steps, rate, batch, seed, device, jobs or usable_cores(), compiled)


def _samples(labels: list[Path] | None, jobs: list[str] | None) -> "tuple[list[Sample], bool]":
    """Those that can be used, and whether any could not."""
    from scanmill.reporting import say
    from scanmill.training.labelled import LabelError, labelled_lines
    from scanmill.training.synthetic.lines import Sample

    lines = [*labelled_lines(labels or []), *(line for job in jobs or [] for line in _corrected(job))]
    for error in (errors := [line for line in lines if isinstance(line, LabelError)]):
        say(f"error: {error}")
    if len(errors) == len(lines):
        raise UsageError("found no labelled lines: give .gt.txt, TSV, ALTO or PAGE files, or a --job with corrections")
    return [Sample(line.strip, line.text) for line in lines if not isinstance(line, LabelError)], bool(errors)


def _corrected(job: str) -> "Iterator[LabelledLine | LabelError]":
    from scanmill.client import Client
    from scanmill.training.labelled.corrections import corrected_lines
    from scanmill.training.labelled.lines import reporting
    from scanmill.workers.fetching import Fetcher

    client = Client()
    fetcher = Fetcher(storage=client.steps.storage)
    for source, _, document, pages in client.stored(job):
        for page in pages:
            picture = partial(lambda source, number: fetcher.pages(source).picture(number), source, page.number)
            yield from reporting(document.source, corrected_lines(document.source, page, picture))
