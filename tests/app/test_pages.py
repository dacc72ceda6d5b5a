"""The pages, in headless Chromium."""

import base64
import random
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import specimens
from tests.support import SAMPLES, encoded, labelled

KEY = "s" * 20
MARKUP = "<img src=x onerror=alert(1)>"
DROP = """(zone, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files)
        dataTransfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""

expect.set_options(timeout=60_000)


@pytest.fixture
def page():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    assert program, "these tests need Chromium on the PATH"
    with sync_playwright() as playwright:
        opened = playwright.chromium.launch(executable_path=program).new_page(viewport={"width": 1280, "height": 760})
        faults, hosts = [], set()
        opened.on("pageerror", lambda error: faults.append(error))
        opened.on("request", lambda request: hosts.update(re.findall("^(?:blob:)?https?://([^/]+)", request.url)))
        yield opened
        assert faults == [] and len(hosts) == 1


def test_drop_follow_search_and_view(serve, page):
    page.goto(str(serve().base_url))
    files = {
        f"{MARKUP}.png": encoded(labelled("<b>Salt</b> fish")),
        "id.png": (SAMPLES / "specimen-id.png").read_bytes(),
        f"{MARKUP}.jpg": b"",
    }
    page.locator(".drop").evaluate(DROP, [(name, base64.b64encode(data).decode()) for name, data in files.items()])
    expect(page.locator("h1")).to_contain_text("partial")
    expect(page.locator("main li")).to_have_text(f"{MARKUP}.jpg: the file is empty")

    page.get_by_role("searchbox").fill("FISH")
    page.keyboard.press("Enter")
    expect(page.locator(".hit p")).to_have_text("<b>Salt</b> fish")
    page.get_by_role("link", name=f"{MARKUP}.png, page 1").click()
    expect(page.locator("h1")).to_have_text(f"{MARKUP}.png")
    expect(page.locator(".sheet img")).to_have_js_property("naturalWidth", 500)
    sheet, word = (page.locator(selector).bounding_box() for selector in (".sheet img", "text:has-text('fish')"))
    assert (
        0.3 < (word["x"] - sheet["x"]) / sheet["width"] < 0.5
        and 0.25 < (word["y"] - sheet["y"]) / sheet["height"] < 0.5
    )
    assert page.locator("main b, img[src=x]").count() == 0
    with page.expect_download() as download:
        page.get_by_role("button", name="TEXT").click()
    assert download.value.path().read_text() == "<b>Salt</b> fish\n"

    page.get_by_role("link", name="Jobs").click()
    expect(page.locator("table")).to_contain_text("2 of 2 pages")
    expect(page.locator("table")).to_contain_text("1 empty")


def test_a_clerk_signs_in_and_settles_fields_from_the_keyboard(serve, page, bucket):
    api = serve(api_keys=f"bo:{KEY}:reveal", allowed_sources=bucket.url)
    api.headers["authorization"] = f"Bearer {KEY}"
    chance = random.Random(2)
    bucket.put("1.png", encoded(specimens.hong_kong_id(chance, wrong=1).image))
    bucket.put("2.png", encoded(specimens.bank_card(chance, wrong=1, style="flat").image))
    job = api.post("/v1/jobs", json={"sources": [bucket.url], "reference": MARKUP}).json()["id"]
    page.goto(f"{api.base_url}/#/job/{job}")
    page.get_by_label("API key").fill(KEY)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(f"Job {MARKUP} done")
    page.get_by_role("link", name="Review its fields").click()
    expect(page.locator("h1")).to_have_text("2 fields to review")
    expect(page.locator(".crop img").first).not_to_have_js_property("naturalWidth", 0)

    page.keyboard.type("A123456(3)\n")
    expect(page.locator("h1")).to_have_text("1 field to review")
    expect(page.get_by_label("bank card: number")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_alt_text("The card's number")).to_be_visible()
    page.keyboard.type("4111111111111111\n")
    expect(page.locator("h1")).to_have_text("Nothing to review")
    records = [each["pages"][0]["records"][0] for each in api.get(f"/v1/jobs/{job}/results").json()["documents"]]
    corrections = [c for record in records for field in record["fields"].values() for c in field["corrections"]]
    assert [(each["value"], each["by"]) for each in corrections] == [("A123456(3)", "bo"), ("411111******1111", "bo")]
