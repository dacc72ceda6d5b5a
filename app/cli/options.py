"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

Sources = Annotated[list[str], Argument(metavar="SOURCE...", help="Files, folders or s3:// addresses.")]
Formats = Annotated[
    str | None, Option("--format", help="text, json, pdf, alto, hocr, page, csv, manifest or overlay, with commas.")
]
Out = Annotated[str | None, Option(metavar="DIR", help="A folder or s3:// prefix to write to (JSON unless --format).")]
EngineName = Annotated[
    str, Option(help="neural, classical, a model folder, or a PaddleOCR model's folder or hub name.")
]
FallbackName = Annotated[
    str | None, Option("--fallback", metavar="ENGINE", help="Rereads the lines that the engine is unsure of.")
]
Device = Annotated[str, Option(envvar="SCANMILL_DEVICE", help="cpu, cuda or cuda:N.")]
Runtime = Annotated[
    Literal["openvino", "torch"] | None,
    Option(envvar="SCANMILL_RUNTIME", help="By default, openvino on a CPU and torch on CUDA."),
]
Jobs = Annotated[
    int | None, Option(min=1, help="Processes. By default, the usable cores, or as many as fit on the GPU.")
]
Decoder = Annotated[Literal["greedy", "beam"], Option(help="How lines are decoded. Fields always use a beam.")]
Kind = Annotated[
    str | None, Option(help="Take each page for this kind: mrz, cn_id, hk_id, bank_card, your own or none.")
]
KindFiles = Annotated[
    list[Path] | None,
    Option("--kinds", metavar="FILE", envvar="SCANMILL_KINDS", help="Your own kinds: a file or folder."),
]
Reveal = Annotated[bool, Option("--reveal-card-numbers", help="Do not mask card numbers.")]
