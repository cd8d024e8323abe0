"""Using the pages in Chromium, to keep what a browser stores, downloads and links to."""

from browser.chromium import find
from browser.table import end_shoe
from playwright.sync_api import expect, sync_playwright
from released.folders import read_json, write_json

SLOW = 110_000  # the first run of the lab may have to compile


def use(server, folder):
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find(), args=["--no-proxy-server"])
        page = chromium.new_page(base_url=server.url, viewport={"width": 1440, "height": 900})
        shown = {"balance": _play(page), "cards": _keep_score(page, folder), "lab": _run_lab(page)}
        _design(page, folder)
        _train(page)
        storage = dict(sorted(page.evaluate("Object.entries(localStorage)")))
        write_json(folder / "browser.json", {"storage": storage, **shown})


def exported_cards(page):
    page.click("#open-export")
    page.get_by_label("What to export").select_option("all")
    with page.expect_download() as download:
        page.get_by_role("button", name="JSON").click()
    page.keyboard.press("Escape")
    return read_json(download.value.path())


def lab_figures(page):
    expect(page.locator("#results dd").first).to_be_visible(timeout=SLOW)
    return [panel.locator("dd").all_inner_texts() for panel in page.locator("#results > *").all()]


def _play(page):
    for rules in ("no-commission", "ez"):
        page.goto("/?new")
        page.check(f"[name=rules][value={rules}]")
        page.fill("#lobby-name", "West")
        page.click("#lobby-sit")
        expect(page.locator(".seat.mine")).to_be_visible()
    page.get_by_role("button", name="Menu").click()
    for box in page.locator("dialog[open]").get_by_role("checkbox").all():
        box.click()  # so that no setting is at its default
    page.keyboard.press("Escape")
    page.click("[data-bet=player]")
    page.click("[data-bet=tie]")  # so that the balance moves, whoever wins
    page.click("[data-bet=tie]")
    page.click("#deal")
    expect(page.locator(".bead_plate .mark")).to_have_count(1, timeout=SLOW)
    end_shoe(page)
    expect(page.locator("#shoe-end")).to_be_visible(timeout=SLOW)
    return page.inner_text("#balance")


def _keep_score(page, folder):
    page.goto("/scoreboard")
    page.keyboard.type("b1p23bt")
    page.select_option("#bet", "banker")
    page.click("#by-cards")
    page.keyboard.type("s3hkd2c6c8")
    expect(page.locator("#board .bead_plate .mark")).to_have_count(5)
    page.click("#open-details")
    for label, text in (("Name", "By hand"), ("Place", "Home"), ("Notes", "One\nTwo")):
        page.get_by_label(label, exact=True).fill(text)
    page.locator("dialog[open]").get_by_label("Rules").select_option("ez")
    page.locator("dialog[open]").get_by_label("Decks").select_option("6")
    page.get_by_role("button", name="Save", exact=True).click()
    page.click("#open-import")
    page.get_by_label("Or choose a file").set_input_files(folder / "records" / "record.txt")
    page.get_by_role("button", name="Save these shoes").click()
    page.click("#open-shoes")
    page.locator(".saved").get_by_text("By hand").click()  # the oldest, which is no default
    return exported_cards(page)


def _run_lab(page):
    terms = {"bankroll": "400", "unit": "5", "minimum": "5", "maximum": "80", "stop_loss": "300"}
    terms |= {"goal": "150", "coups": "120", "sessions": "200"}
    count = {"count": "0,0,0,-1,-1,-1,-1,2,2,0", "trigger": "3", "sessions": "100"}
    links = {}
    for rules, bet, side, systems, fields in (
        ("standard", "banker", "follow-3", ("martingale", "1-3-2-6"), terms),
        ("ez", "dragon-7", "", ("flat",), count),
    ):
        page.goto(f"/lab?rules={rules}")
        page.select_option("#bet", bet)
        page.select_option("[name=side]", side)
        for box in page.locator("[name=system]").all():
            box.set_checked(box.get_attribute("value") in systems)
        page.click("#counting summary")
        for name, value in fields.items():
            page.fill(f"[name={name}]", value)
        page.click("#run")
        figures = lab_figures(page)
        links[page.evaluate("location.pathname + location.search")] = figures
    return links


def _design(page, folder):
    for rules in ("ez", "harbour"):  # the one is extended, and the other written out whole
        page.goto(f"/odds?rules={rules}")
        expect(page.locator(".priced table")).to_be_visible()
        page.select_option("#decks", "4")
        page.locator(".pays").first.fill("6.5:1")
        expect(page.locator(".priced")).to_contain_text("6.5:1")
        with page.expect_download() as download:
            page.click("#save-file")
        download.value.save_as(folder / "rules" / f"designed-on-{rules}.toml")


def _train(page):
    for rules, drill, key in (("standard", "totals", "7"), ("ez", "draws", "D")):
        page.goto(f"/train?rules={rules}")
        page.wait_for_load_state("networkidle")
        page.select_option("#drill", drill)
        for number in range(1, 7):
            page.click(f".quiz-answers:not([aria-busy]) [aria-keyshortcuts='{key}']", delay=300)
            expect(page.locator("#score")).to_contain_text(f"of {number} right")
            if page.get_by_role("button", name="Next").is_visible():
                page.get_by_role("button", name="Next").click()
