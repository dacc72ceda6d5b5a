"""Which of the font files under a folder are used, and the group that each is drawn from."""

import re
from collections import defaultdict
from pathlib import Path
from random import Random

from scanmill.training.assets.faces import EM, FontFile

# File names. After a colon comes the member of a collection, or a bitmap font's size.
NAMED = {
    "cjk": """
        NotoSansCJK-Regular.ttc:2 NotoSansCJK-Bold.ttc:3 NotoSansCJK-Light.ttc:4 NotoSerifCJK-Regular.ttc:2
        NotoSerifCJK-Bold.ttc:2 wqy-zenhei.ttc ukai.ttc uming.ttc:2 gbsn00lp.ttf TW-Kai-98_1.ttf TW-Sung-98_1.ttf
        cwfs.ttf cwyen.ttf FandolHei-Regular.otf FandolSong-Regular.otf FandolKai-Regular.otf FandolFang-Regular.otf
        unifont.otf""",
    "cjk_hand": """
        LXGWWenKai-Light.ttf setofont.ttf ma-shan-zheng-chinese-simplified-400-normal.woff2
        long-cang-chinese-simplified-400-normal.woff2 zhi-mang-xing-chinese-simplified-400-normal.woff2""",
    "bitmap": """
        5x7.pcf.gz:7 5x8.pcf.gz:8 6x10.pcf.gz:10 6x13.pcf.gz:13 6x13B.pcf.gz:13 7x14.pcf.gz:14 7x14B.pcf.gz:14
        8x13.pcf.gz:13 8x16.pcf.gz:16 9x15.pcf.gz:15 9x18B.pcf.gz:18 10x20.pcf.gz:20 12x24.pcf.gz:24 clR6x8.pcf.gz:8
        clR7x12.pcf.gz:12 clB8x12.pcf.gz:12 clR8x16.pcf.gz:16""",
    "ocr": "OCRB.otf OCRBS.otf ocrb10.otf ocrb8.otf OCRA.ttf",
}
PIXEL_FONTS = {"unifont.otf": 16}  # outlines that trace a bitmap of this size
# Folder names. Fonts in any other folder are in the group `other`, unless the folder is named after a group.
FAMILIES = {
    "common": """
        liberation urw-base35 crosextra tex-gyre dejavu freefont courierten gnutypewriter umtypewriter printer""",
    "hand": """
        breip bwht fifthhorseman dancingscript humor-sans kaushanscript kristi rufscript sjfonts comic-neue miama
        script""",
    "book": """
        fonts-oldstandard theanomodern theanooldstyle theanodidot librebodoni imfellenglish librebaskerville librecaslon
        baskervaldx baskervillef ebgaramond etbb fbb scholax step ibarra playfair junicode coelacanth gfsbodoni lm""",
}
GROUP_OF = {family: group for group, families in FAMILIES.items() for family in [group, *families.split()]}
GROUP_OF |= {group: group for group in ("cjk", "cjk_hand", "ocr")}
# How many of a family's styles are kept, so that one with a hundred weights does not drown the rest.
USUAL_STYLES, COMMON_STYLES = 5, 40
MORE_STYLES = {"qualitype": 40} | dict.fromkeys(("lm", "script", "roboto", "plex", "cm-unicode"), 10)
NOT_TEXT = re.compile(
    "math|symb|sym$|icon|awesome|emoji|mfizz|semaphor|logix|phaistos|hamnosys|yfonts|yinit|countries|dante|belleek|"
    "aboensis|missaali|beuron|church|fourier|unifont|cns1|arphic|cwtex|fandol|lxgw|seto|fonetika|frederika|punknova|"
    r"didotclassic|aesupp|ektype|outline|drm|D050|initial|dingbat|picture|pi$|keyboard|ornament|caps|sc\b|-sc|fraktur",
    re.IGNORECASE,
)


def font_files(root: Path) -> list[FontFile]:
    paths = {path.name: path for path in sorted(root.rglob("*.*")) if path.is_file()}
    files = []
    for group, names in NAMED.items():
        for name, _, number in (entry.partition(":") for entry in names.split()):
            member, size = (0, int(number)) if group == "bitmap" else (int(number or 0), PIXEL_FONTS.get(name, EM))
            if name in paths:
                files.append(FontFile(paths.pop(name), group, member, size))
    families = defaultdict(list)
    for path in paths.values():
        if path.suffix.lower() in (".ttf", ".otf", ".woff2") and not any(
            map(NOT_TEXT.search, (path.stem, path.parent.name))
        ):
            families[path.parent.name].append(path)
    for family, styles in families.items():
        group = GROUP_OF.get(family, "other")
        kept = COMMON_STYLES if group in ("common", family) else MORE_STYLES.get(family, USUAL_STYLES)
        files += [FontFile(path, group) for path in Random(0).sample(styles, min(kept, len(styles)))]
    return files
