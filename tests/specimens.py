"""Draws identity documents and cards of invented people, with the fields that they should give."""

import io
import string
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from scanmill.pipeline.exports.overlay import FONT

SYLLABLES = [
    "AN",
    "BER",
    "CA",
    "DOR",
    "EL",
    "FI",
    "GUS",
    "HO",
    "IK",
    "JA",
    "KLE",
    "LI",
    "MON",
    "NU",
    "OS",
    "QUE",
    "RI",
    "SVA",
    "TY",
    "VOX",
    "WE",
    "ZA",
]
SURNAMES, GIVEN = "王李张刘陈杨黄赵周吴徐孙马朱胡郭何林罗高", "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华"
PLACES = [
    "北京市朝阳区建国路",
    "浙江省杭州市西湖区文三路",
    "四川省成都市武侯区人民南路",
    "广东省深圳市南山区科苑街道科技园",
]
MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"]
CHECKSUMMED = {
    "mrz": ("document_number", "birth_date", "expiry_date"),
    "cn_id": ("id_number",),
    "hk_id": ("id_number",),
    "bank_card": ("number",),
}


class Specimen(NamedTuple):
    image: Image.Image
    kind: str
    fields: dict


@cache
def _font(path, size):
    return ImageFont.truetype(path, size)


def put(image, x, y, text, size, ink="black", pitch=0, face=FONT):
    draw, font = ImageDraw.Draw(image), _font(face, size)
    for index, part in enumerate(text if pitch else [text]):
        draw.text((x + (index + 0.5) * pitch, y), part, ink, font, "ma" if pitch else "la")


def _card(chance, width=1012, height=638, shades=(205, 250)):
    image = Image.new("RGB", (width, height), tuple(chance.randint(*shades) for _ in range(3)))
    ink, across = tuple(max(value - 22, 0) for value in image.getpixel((0, 0))), np.arange(0, width, 8)
    for top in range(0, height, chance.randint(14, 40)):
        wave = top + 12 * np.sin(across / chance.uniform(30, 34))
        ImageDraw.Draw(image).line(list(zip(across, wave, strict=True)), ink)
    return image


def _name(chance):
    return "".join(chance.choices(SYLLABLES, k=chance.randint(2, 3)))


def _figures(chance, count):
    return "".join(chance.choices(string.digits, k=count))


def _day(chance, first, last):
    return date(first, 1, 1) + timedelta(chance.randrange(365 * (last - first)))


def with_check(text, wrong=0):
    total = sum(
        ("0123456789" + string.ascii_uppercase).find(char.replace("<", "0")) * (7, 3, 1)[place % 3]
        for place, char in enumerate(text)
    )
    return text + str((total + wrong) % 10)


def zone_rows(layout, number, surname, given, birth, expiry, sex, wrong=0):
    names, born, until = (
        f"{surname}<<{given}".replace(" ", "<"),
        with_check(f"{birth:%y%m%d}"),
        with_check(f"{expiry:%y%m%d}"),
    )
    if layout == "French":
        first = f"IDFRA{surname:<<25}932013".replace(" ", "<")
        second = f"{with_check(number, wrong)}{given.replace(' ', '<<')[:14]:<<14}{born}{sex}"
        return [first, with_check(first + second)[36:]]
    checked = with_check(f"{number:<<9}", wrong)
    if layout == "TD1":
        checked = f"{checked[:9]}{'<' * (len(number) > 9)}{checked[9:]}".ljust(25, "<")
        return [
            f"I<UTO{checked}",
            f"{born}{sex}{until}UTO{'<' * 11}{with_check(checked + born + until)[-1]}",
            f"{names:<<30}",
        ]
    length = 44 if layout in ("TD3", "MRV-A") else 36
    optional = with_check(f"{number[::-1][:6]:<<14}") if layout == "TD3" else "<" * (length - 29)
    last = "<" if layout.startswith("MRV") else with_check(checked + born + until + optional)[-1]
    code = {"TD3": "P", "TD2": "I"}.get(layout, "V")
    return [f"{code}<UTO{names}".ljust(length, "<"), f"{checked}UTO{born}{sex}{until}{optional}{last}"]


def travel_document(chance, face=FONT, wrong=0, layout=None, number=None, printed=None):
    """`printed` overrides what the printed zone says."""
    layout = layout or chance.choice(["TD3", "TD3", "TD1", "TD1", "TD2", "MRV-A", "MRV-B", "French"])
    letters = chance.choice([0, 1, 2, 2, 3])
    number = number or (
        _figures(chance, 12)
        if layout == "French"
        else "".join(chance.choices("ABCDEFGHJKLMNPRSTUVWXYZ", k=letters))
        + _figures(chance, chance.choice([8, 9, 9]) - letters)
    )
    surname, given = _name(chance), " ".join(_name(chance)[:5] for _ in range(chance.randint(1, 2)))
    birth, expiry, sex = _day(chance, 1945, 2015), _day(chance, 2022, 2036), chance.choice("MF")
    rows = zone_rows(layout, number, surname, given, birth, expiry, sex, wrong)
    fields = {"document_number": number, "surname": surname, "given_names": given, "birth_date": str(birth), "sex": sex}
    fields |= {} if layout == "French" else {"nationality": "UTO", "expiry_date": str(expiry)}
    image = _card(chance, 100 + 30 * len(rows[0]), 21 * len(rows[0]))
    put(image, 50, 24, "UTOPIA", 44, "#17405c")
    shown = {"Surname": surname, "Given names": given, "Number": number, "Date of birth": f"{birth:%d.%m.%Y}"}
    shown |= {"Date of expiry": f"{expiry:%d} {MONTHS[expiry.month - 1]} {expiry:%y}"} | (printed or {})
    for row, (label, value) in enumerate(shown.items() if printed is not None or chance.random() < 0.6 else ()):
        put(image, 50, 108 + 58 * row, label, 22, "#17405c")
        put(image, 330, 100 + 58 * row, value, 32)
    for row, text in enumerate(rows):
        put(image, 50, image.height - 30 - 60 * (len(rows) - row), text, 40, pitch=30, face=face)
    return Specimen(image, "mrz", fields)


def chinese_id(chance, face=FONT, wrong=0, printed_birth=None):
    birth, sex = _day(chance, 1945, 2015), chance.randrange(10)
    body = f"{chance.choice(['110105', '330106', '510107', '440305'])}{birth:%Y%m%d}{_figures(chance, 2)}{sex}"
    weights = (7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2)
    number = (
        body
        + "10X98765432"[(sum(int(digit) * weight for digit, weight in zip(body, weights, strict=True)) + wrong) % 11]
    )
    birth = printed_birth or birth
    fields = {
        "name": chance.choice(SURNAMES) + "".join(chance.choices(GIVEN, k=chance.randint(1, 2))),
        "sex": "女男"[sex % 2],
    }
    fields |= {"ethnicity": chance.choice(["汉", "汉", "回", "蒙古"]), "birth_date": str(birth), "id_number": number}
    fields["address"] = address = (
        f"{chance.choice(PLACES)}{chance.randint(1, 999)}号{chance.randint(1, 30)}栋{chance.randint(101, 999)}室"
    )
    image = _card(chance)
    for x, y, label in [
        (70, 80, "姓 名"),
        (70, 160, "性 别"),
        (290, 160, "民 族"),
        (70, 240, "出 生"),
        (70, 320, "住 址"),
        (70, 530, "公民身份号码"),
    ]:
        put(image, x, y + 6, label, 27, "#3a8fb5")
    for x, unit in ((295, "年"), (395, "月"), (495, "日")):
        put(image, x, 246, unit, 27, "#3a8fb5")
    values = [
        (185, 76, fields["name"]),
        (185, 158, fields["sex"]),
        (395, 158, fields["ethnicity"]),
        (185, 238, str(birth.year)),
        (340, 238, str(birth.month)),
        (440, 238, str(birth.day)),
    ]
    for x, y, value in values + [(185, 318 + 50 * row, address[11 * row :][:11]) for row in range(3)]:
        put(image, x, y, value, 35)
    ImageDraw.Draw(image).ellipse((690, 110, 910, 440), "#8a7060")
    put(image, 330, 524, number, 42, pitch=31, face=face)
    return Specimen(image, "cn_id", fields)


def chinese_id_back(chance, years=20):
    start = _day(chance, 2010, 2024).replace(day=chance.randint(1, 28))
    end = start.replace(year=start.year + years) if years else None
    fields = {
        "issuing_authority": chance.choice(PLACES)[:3] + "公安局",
        "valid_from": str(start),
        "valid_until": str(end or "长期"),
    }
    image = _card(chance)
    put(image, 340, 60, "中华人民共和国", 60)
    put(image, 290, 170, "居民身份证", 100, pitch=125)
    put(image, 220, 450, "签发机关", 32)
    put(image, 220, 530, "有效期限", 32)
    put(image, 400, 448, fields["issuing_authority"], 34)
    put(image, 400, 528, f"{start:%Y.%m.%d}-{f'{end:%Y.%m.%d}' if end else '长期'}", 34)
    return Specimen(image, "cn_id", fields)


def hong_kong_id(chance, face=FONT, wrong=0):
    body = "".join(chance.choices("ABCDEGHKMPRVYZ", k=chance.choice([1, 1, 1, 2]))) + _figures(chance, 6)
    total = sum((36 if char == " " else int(char, 36)) * (9 - place) for place, char in enumerate(body.rjust(8)))
    birth, issue, sex = _day(chance, 1945, 2005), _day(chance, 2018, 2026), chance.choice("MF")
    codes = [_figures(chance, 4) for _ in range(chance.choice([2, 3, 3, 4]))]
    fields = {"name": f"{_name(chance)[:5]}, {_name(chance)[:4].title()} {_name(chance)[:4].title()}", "sex": sex}
    fields |= {"name_zh": "".join(chance.choices("林王李文明美志家", k=len(codes))), "commercial_code": " ".join(codes)}
    fields |= {
        "birth_date": str(birth),
        "issue_date": str(issue),
        "first_issue": f"{birth.year + 12}-{birth.month:02}",
        "symbols": "***AZ",
    }
    fields["id_number"] = f"{body}({'0123456789A'[(wrong - total) % 11]})"
    image = _card(chance)
    for x, y, text, size in [
        (330, 20, "香港永久性居民身份證", 36),
        (200, 68, "HONG KONG PERMANENT IDENTITY CARD", 32),
        (40, 120, fields["name_zh"], 42),
        (300, 300, "出生日期 Date of Birth", 27),
        (300, 436, "簽發日期 Date of Issue", 27),
        (620, 340, "男女"[sex == "F"] + " " + sex, 32),
    ]:
        put(image, x, y, text, size)
    for x, y, text in [
        (40, 180, fields["name"]),
        (300, 236, fields["commercial_code"]),
        (300, 340, f"{birth:%d-%m-%Y}"),
        (300, 388, "***AZ"),
        (300, 476, f"({birth:%m}-{(birth.year + 12) % 100:02})"),
    ]:
        put(image, x, y, text, 33, face=face)
    put(image, 300, 548, f"{issue:%d-%m-%y}", 42, face=face)
    put(image, 660, 548, fields["id_number"], 42, pitch=28, face=face)
    return Specimen(image, "hk_id", fields)


def bank_card(chance, face=FONT, wrong=0, style=None):
    style = style or chance.choice(["flat", "flat", "embossed", "embossed", "stacked"])
    layouts = [
        ("visa", "4", (4, 4, 4, 4)),
        ("mastercard", "53", (4, 4, 4, 4)),
        ("amex", "37", (4, 6, 5)),
        ("unionpay", "62", (6, 13)),
    ]
    network, prefix, groups = chance.choice(layouts[: 2 if style == "stacked" else 4])
    body = prefix + _figures(chance, sum(groups) - len(prefix) - 1)
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(reversed(body)))
    number, expiry = body + str((wrong - total) % 10), _day(chance, 2024, 2034)
    fields = {
        "number": number,
        "network": network,
        "expiry": f"{expiry:%Y-%m}",
        "holder": f"{_name(chance)} {_name(chance)}",
    }
    image = _card(chance, shades=(25, 130))

    def stamp(x, y, text, size, pitch):
        for shift, ink in [(2, "black"), (-2, "white"), (0, "#c4c4c4")] if style == "embossed" else [(0, "white")]:
            put(image, x + shift, y + shift, text, size, ink, pitch, face)

    put(image, 70, 40, "EXAMPLE BANK", 48, "white")
    ImageDraw.Draw(image).rounded_rectangle((90, 170, 220, 270), 16, "#d4af37")
    parts = [number[sum(groups[:index]) :][:size] for index, size in enumerate(groups)]
    for row, text in enumerate(parts if style == "stacked" else [" ".join(parts)]):
        stamp(*((720, 150 + 70 * row) if style == "stacked" else (70, 320)), text, 58, 43)
    put(image, 330, 436, "VALID THRU", 18, "white")
    stamp(450, 426, f"{expiry:%m/%y}", 38, 27)
    stamp(70, 520, fields["holder"], 40, 29)
    return Specimen(image, "bank_card", fields)


def degraded(image, chance, severity):
    """Tilted, spotted, blurred, shrunk, noisy and compressed, as a poor photo is. A severity of 1 is barely legible."""
    image = image.copy()
    draw = ImageDraw.Draw(image)
    for _ in range(round(160 * severity)):
        x, y, radius = chance.randrange(image.width), chance.randrange(image.height), chance.uniform(2, 10)
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), chance.choice(["#444", image.getpixel((0, 0))]))
    image = image.rotate(chance.uniform(-8, 8), Image.Resampling.BICUBIC, expand=True, fillcolor="#999")
    image = image.filter(ImageFilter.GaussianBlur(severity * chance.uniform(1, 3.3)))
    scale = 1 - severity * chance.uniform(0.4, 0.7)
    pixels = np.asarray(image.resize((round(image.width * scale), round(image.height * scale))), float)
    noise = np.random.default_rng(chance.randrange(1 << 32)).normal(0, 12 * severity, (*pixels.shape[:2], 1))
    pixels = 128 + (pixels - 128) * (1 - 0.4 * severity) + noise
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(
        file := io.BytesIO(), "JPEG", quality=round(90 - 60 * severity)
    )
    return file.getvalue()
