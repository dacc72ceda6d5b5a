"""What text is indexed and searched by, and the snippet that shows a hit. Case and accents do not count."""

import re
import unicodedata
from itertools import accumulate
from typing import NamedTuple

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\U00020000-\U000323af"  # scripts with no spaces between words
LETTER, OPTIONAL_BREAK = rf"[^\W_{UNSPACED}]", r"(?:[-¬]\n)?"
TOKEN = re.compile(rf"(?P<run>[{UNSPACED}]+)|{LETTER}+")
BREAK_IN_RUN = re.compile(rf"(?<=[{UNSPACED}])\s(?=[{UNSPACED}])")
HYPHENATED = re.compile(r"(?<=[^\W\d])[-¬]\n(?=[^\W\d])")
LONGEST_TERM = 40
MOST_BYTES = 1_000_000  # of one page's distinct terms, which is Postgres's limit
CONTEXT = 60


class _Folds(dict[int, str]):
    def __missing__(self, code_point: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code_point).casefold()).casefold()
        plain = "".join(part for part in parts if not unicodedata.combining(part))
        self[code_point] = {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"}.get(plain, plain)
        return self[code_point]


_folds = _Folds()


class Snippet(NamedTuple):
    before: str
    match: str
    after: str


def page_terms(text: str) -> list[str]:
    """Words and, of Chinese, each character and each pair. A word that a line break parts counts both ways."""
    folded = BREAK_IN_RUN.sub("", text.translate(_folds))
    terms: dict[str, None] = {}
    for variant in {folded, HYPHENATED.sub("", folded)}:
        for token in TOKEN.finditer(variant):
            terms.update(dict.fromkeys([*token[0], *_pairs(token[0])] if token["run"] else [token[0][:LONGEST_TERM]]))
    sizes = accumulate(len(term.encode()) + 1 for term in terms)
    return [term for term, size in zip(terms, sizes, strict=True) if size < MOST_BYTES]


def query_terms(query: str) -> list[str]:
    tokens = TOKEN.finditer(query.translate(_folds))
    return [
        term for token in tokens for term in (_pairs(token[0]) if token["run"] else []) or [token[0][:LONGEST_TERM]]
    ]


def snippet(text: str, query: str) -> Snippet | None:
    """Around the whole query or else its longest word. None if a Chinese word's pairs are there, but not together."""
    folded = text.translate(_folds)
    patterns = [
        r"\s?".join(token[0]) if token["run"] else f"(?<!{LETTER}){OPTIONAL_BREAK.join(token[0])}(?!{LETTER})"
        for token in TOKEN.finditer(query.translate(_folds))
    ]
    matches = [re.search(pattern, folded) for pattern in patterns]
    if not patterns or not all(matches):
        return None
    best = re.search(r"\W{0,3}".join(patterns), folded) or max(filter(None, matches), key=lambda match: len(match[0]))
    start, end = best.span()
    if not text.isascii():  # folding may have changed its length
        ends = list(accumulate(len(_folds[ord(char)]) for char in text))
        start, end = sum(each <= start for each in ends), sum(each < end for each in ends) + 1
    parts = text[max(start - CONTEXT, 0) : start], text[start:end], text[end : end + CONTEXT]
    return Snippet(*(re.sub(r"\s+", " ", part) for part in parts))


def _pairs(run: str) -> list[str]:
    return [run[index : index + 2] for index in range(len(run) - 1)]
