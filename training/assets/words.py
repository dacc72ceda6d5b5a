"""Word frequencies, invented records and running prose."""

import re
from itertools import islice
from pathlib import Path

from scanmill.training.assets import Wording
from scanmill.training.characters import KNOWN

LANGUAGES = "en de fr es it pt nl pl cs tr sv ro hu da fi ms lt lv sk zh"
USUAL_WORDS, MORE_WORDS = 15_000, {"en": 90_000, "zh": 70_000}
JIEBA_LEAST_COUNT, JIEBA_TOTAL = 13, 6e7
LOCALES = {
    "latin": "en_US en_US en_GB en_IN de_DE fr_FR es_ES it_IT pl_PL cs_CZ tr_TR",
    "zh": "zh_CN zh_CN",
    "zh_hant": "zh_TW",
}
RECORD_KINDS = ("name", "name", "address", "company", "job", "phone_number", "email", "url", "city")
RECORDS_PER_KIND = 600
FORTUNES = {
    "latin": "law science work politics people education medicine wisdom computers",
    "zh": "chinese tang300 song100",
}
MARKUP = re.compile(r"\x1b\[[\d;]*m|\n%")
CHINESE_SENTENCE = re.compile("[\u4e00-\u9fff，、：；“”《》]{8,}[。？！]")


def wording(root: Path, languages: list[str]) -> Wording:
    import opencc

    frequencies = {language: frequencies_in(language) for language in dict.fromkeys(["en", "zh", *languages])}
    variants = opencc.OpenCC("s2hk"), opencc.OpenCC("s2tw")
    traditional = ((variants[i % 2].convert(word), share) for i, (word, share) in enumerate(frequencies["zh"].items()))
    frequencies["zh_hant"] = {word: share for word, share in traditional if KNOWN.issuperset(word)}
    chinese = "".join(CHINESE_SENTENCE.findall(_fortunes(root, "zh").replace(" ", "")))
    prose = {"latin": _fortunes(root, "latin"), "zh": chinese, "zh_hant": variants[1].convert(chinese)}
    known = {script: "".join(filter(KNOWN.__contains__, text)) for script, text in prose.items()}
    return Wording(frequencies, {script: _records(locales) for script, locales in LOCALES.items()}, known)


def frequencies_in(language: str) -> dict[str, float]:
    import jieba
    import wordfreq

    shares = dict(islice(wordfreq.get_frequency_dict(language).items(), MORE_WORDS.get(language, USUAL_WORDS)))
    if language == "zh":  # jieba's dictionary is of formal writing, and wordfreq's list of the web
        with jieba.get_dict_file() as file:
            for word, count, _ in map(str.split, file.read().decode().splitlines()):
                if int(count) >= JIEBA_LEAST_COUNT:
                    shares[word] = shares.get(word, 0) + int(count) / JIEBA_TOTAL
    usable = (word for word in shares if KNOWN.issuperset(word) and not any(map(str.isdigit, word)))
    return {word: float(f"{shares[word]:.1g}") for word in usable}  # rounded, they compress


def _records(locales: str) -> list[str]:
    import faker

    lines = []
    for seed, locale in enumerate(locales.split()):
        fake = faker.Faker(locale)
        fake.seed_instance(seed)
        for kind in RECORD_KINDS * RECORDS_PER_KIND:
            lines += getattr(fake, kind)().splitlines()
    return [line for line in lines if KNOWN.issuperset(line)]


def _fortunes(root: Path, script: str) -> str:
    paths = (root / "usr/share/games/fortunes" / name for name in FORTUNES[script].split())
    return " ".join(" ".join(MARKUP.sub("", path.read_text("utf-8")).split()) for path in paths if path.is_file())
