"""Draws the documents in samples/. All are specimens: the ID is ICAO's Utopia, and the card number is a test number."""

import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from scanmill.pipeline.exports.overlay import FONT

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
COLUMNS = (
    "The harbour ledgers were moved to the new store in the spring. Each volume was cleaned, numbered and laid flat "
    "on a steel shelf. The oldest dates from 1849 and lists every ship that paid the light dues.",
    "Scanning began in June. A page takes about four seconds, and the bindings are never forced open. Readers may "
    "order copies at the desk, and the index will be open to the public by the end of the year.",
)


def write(image: Image.Image, x: float, y: float, text: str, size: int, ink: str = "black", pitch: int = 0) -> None:
    draw, font = ImageDraw.Draw(image), ImageFont.truetype(FONT, size)
    if not pitch:
        draw.text((x, y), text, ink, font)
    for index, char in enumerate(text if pitch else ""):
        draw.text((x + (index + 0.5) * pitch, y), char, ink, font, "ma")


def page() -> Image.Image:
    image = Image.new("L", (1240, 900), "white")
    write(image, 100, 80, "A New Home for the Harbour Ledgers", 58)
    for column, paragraph in enumerate(COLUMNS):
        for row, text in enumerate(textwrap.wrap(paragraph, 35)):
            write(image, 100 + 540 * column, 190 + 42 * row, text, 28)
    table = [("Series", "Volumes", "Pages"), ("Light dues", "48", "19,200"), ("Crew lists", "112", "40,320")]
    for row, cells in enumerate(table):
        for column, text in enumerate(cells):
            write(image, 100 + 440 * column, 540 + 56 * row, text, 26)
        ImageDraw.Draw(image).line([(100, 582 + 56 * row), (1120, 582 + 56 * row)], "grey", 2)
    return image.rotate(2, Image.Resampling.BICUBIC, fillcolor="white")


def chinese_form() -> Image.Image:
    image = Image.new("L", (1100, 620), "white")
    write(image, 330, 50, "檔案借閱申請表", 60)
    rows = [
        ("申請部門", "港務處檔案室"),
        ("申請日期", "2024年3月12日"),
        ("檔案名稱", "船舶登記冊第三卷"),
        ("借閱用途", "歷史研究及展覽"),
    ]
    for row, (label, value) in enumerate(rows):
        top = 170 + 96 * row
        for left, right, text in ((80, 380, label), (380, 1020, value)):
            ImageDraw.Draw(image).rectangle((left, top, right, top + 96), outline="black", width=2)
            write(image, left + 50, top + 26, text, 38)
    return image


def identity_card() -> Image.Image:
    image = Image.new("RGB", (1012, 638), "#e4eef0")
    write(image, 50, 30, "UTOPIA IDENTITY CARD", 44, "#17405c")
    write(image, 760, 36, "SPECIMEN", 38, "#b02020")
    for row, (label, value) in enumerate(
        [("Surname", "ERIKSSON"), ("Given names", "ANNA MARIA"), ("Date of birth", "12 AUG 1974")]
    ):
        write(image, 50, 146 + 76 * row, label, 26, "#17405c")
        write(image, 330, 138 + 76 * row, value, 36)
    zone = ("I<UTOD231458907<<<<<<<<<<<<<<<", "7408122F1204159UTO<<<<<<<<<<<6", "ERIKSSON<<ANNA<MARIA<<<<<<<<<<")
    for row, text in enumerate(zone):
        write(image, 50, 420 + 62 * row, text, 40, pitch=30)
    return image


def bank_card() -> Image.Image:
    image = Image.new("RGB", (1012, 638), "#1d3557")
    write(image, 70, 50, "EXAMPLE BANK", 50, "white")
    ImageDraw.Draw(image).rounded_rectangle((90, 180, 220, 280), 16, "#d4af37")
    write(image, 70, 320, "4111 1111 1111 1111", 66, "white", pitch=44)
    write(image, 80, 440, "VALID THRU 12/29", 36, "white")
    write(image, 80, 520, "TEST CARD", 44, "white")
    return image


def accident_report() -> Image.Image:
    image = Image.new("L", (1240, 1000), "white")
    draw = ImageDraw.Draw(image)
    write(image, 410, 50, "意外事故報告表", 60)
    rows = [
        ["案件編號", "KH-204817", "發生日期", "民國114年3月12日"],
        ["當事人姓名", "王小明", "聯絡電話", "0900-000-123"],
        ["發生地點", "第三號倉庫裝卸區"],
        ["天氣", "-晴天 -陰天 +雨天"],
        ["事故類別", "+跌倒 +碰撞 -燙傷 -其他"],
        ["處理情形", "+已送醫治療 -已通報警方"],
        ["事故經過", "搬運貨物時因地面濕滑跌倒，左手撞到貨架，\n由同事陪同前往醫院檢查。"],
    ]
    for row, cells in enumerate(rows):
        top, edges = 170 + 96 * row, (60, 310, 600, 820, 1180) if len(cells) > 2 else (60, 310, 1180)
        for left, right, text in zip(edges, edges[1:], cells, strict=False):
            draw.rectangle((left, top, right, top + (170 if row == 6 else 96)), outline="black", width=2)
            x, y = left + 28, top + 28
            for index, line in enumerate(text.split("\n") if text[0] not in "+-" else ()):
                write(image, x, y + 56 * index, line, 36)
            for choice in text.split() if text[0] in "+-" else ():
                draw.rectangle((x, y + 6, x + 32, y + 38), outline="black", width=2)
                if choice[0] == "+":
                    draw.line([(x + 6, y + 21), (x + 14, y + 32), (x + 31, y + 6)], "black", 4)
                write(image, x + 42, y, choice[1:], 36)
                x += 80 + 36 * len(choice)
    return image


if __name__ == "__main__":
    accident_report().save(SAMPLES.with_name("examples") / "accident-report.png", optimize=True)
    for name, render in {
        "page": page,
        "chinese-form": chinese_form,
        "specimen-id": identity_card,
        "test-card": bank_card,
    }.items():
        render().save(SAMPLES / f"{name}.png", optimize=True)
