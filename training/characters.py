"""The character sets that synthetic text is drawn from. Together they are the bundled model's alphabet."""

from scanmill.pipeline.text_line import HAN


def _han_in(codec: str, first: int, last: int) -> set[str]:
    decoded = (code.to_bytes(2).decode(codec, "ignore") for code in range(first, last + 1))
    return {char for char in decoded if HAN.fullmatch(char)}


ASCII = "".join(map(chr, range(32, 127)))
ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýāăąćčďđēėęěğīįķĺļľłńņňőœŕřśşšșťțūůűųźżž"
SYMBOLS = "ßİı¡¿£¥€§©®°±×÷«»½¼¾²³·•–—‘’“”„…†№™≤≥→√☐☑☒■●○★"
CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩"
CJK_MARKS = "，。、；：？！（）《》【】「」『』〇℃" + CIRCLED
HONG_KONG = "為裏綫衞峯啓邨着羣麪鑊埗氹嘅喺咗"
SIMPLIFIED = "".join(sorted(_han_in("gb2312", 0xB0A1, 0xF7FE)))
TRADITIONAL = "".join(sorted(_han_in("big5", 0xA440, 0xC67E) | set(HONG_KONG)))
LATIN = ASCII + ACCENTED + ACCENTED.upper() + SYMBOLS
ALPHABET = LATIN + CJK_MARKS + "".join(sorted(set(SIMPLIFIED + TRADITIONAL)))
KNOWN = frozenset(ALPHABET)
LIGATURES = {"\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl"}
