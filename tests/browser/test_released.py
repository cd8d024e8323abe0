"""What a release left in a browser, and the links that it gave, still have their effect."""

import json

import pytest
from browser.table import amount
from live import Server
from playwright.sync_api import expect
from released.compare import lost
from released.folders import RELEASES, read_json
from released.pages import exported_cards, lab_figures
from released.tables import restore


@pytest.fixture(scope="module", params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def server(release, tmp_path_factory):
    with Server(restore(release, tmp_path_factory.mktemp("released"))) as running:
        yield running


@pytest.fixture
def shown(release):
    return read_json(release / "browser.json")


@pytest.fixture
def kept(shown):
    return lambda name: json.loads(shown["storage"][f"baccarat.{name}"])


@pytest.fixture
def come_back(visit, server, shown):
    items = [{"name": name, "value": value} for name, value in shown["storage"].items()]
    state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": items}]}
    return lambda path: visit(path, storage_state=state)


def test_the_key_the_tables_and_the_settings(come_back, kept, shown):
    page, (latest, other) = come_back("/"), kept("tables")
    expect(page.locator(".seat.mine")).to_contain_text(kept("name"))
    expect(page.locator("#balance")).to_have_text(f"{amount(shown['balance']):,.2f}")
    assert page.url.endswith(f"/t/{latest['token']}")
    page.get_by_role("button", name="Menu").click()
    link = page.get_by_role("link", name=other["name"])
    expect(link).to_have_attribute("href", f"/t/{other['token']}")
    labels = {"fast": "Fast pace", "sound": "Sound", "edges": "house edge", "keys": "shortcuts"}
    for name, label in labels.items():
        expect(page.get_by_role("checkbox", name=label)).to_be_checked(
            checked=kept("settings")[name]
        )


def test_the_name(come_back, kept):
    expect(come_back("/?new").locator("#lobby-name")).to_have_value(kept("name"))


def test_a_kept_hash_verifies_its_closed_shoe(come_back, kept, cli, tmp_path):
    page, first = come_back("/"), kept(f"hashes.{kept('tables')[0]['token']}")["1"]["hash"]
    page.get_by_role("button", name="Next shoe").click()
    page.click("#cut-hash")
    expect(page.locator(".shoes code")).to_contain_text(first)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download shoe 1").click()
    download.value.save_as(tmp_path / "shoe.txt")
    assert cli("verify", tmp_path / "shoe.txt", "--hash", first).status == 0


def test_the_saved_cards_and_the_one_that_is_open(come_back, kept, shown):
    page, card = come_back("/scoreboard"), kept(f"card.1.{kept('open-card')}")
    expect(page.locator("h1")).to_contain_text(card["name"])
    expect(page.locator("#board .bead_plate .mark")).to_contain_text(
        [coup["winner"][0].upper() for coup in card["coups"]]
    )
    assert lost(shown["cards"], exported_cards(page)) == []


def test_every_saved_card_opens_and_is_left_as_it_was(come_back, shown):
    page = come_back("/scoreboard")
    stored = {key: text for key, text in shown["storage"].items() if ".card.1." in key}
    cards = [json.loads(stored[key]) for key in sorted(stored, reverse=True)]
    for place, card in enumerate(cards):
        page.click("#open-shoes")
        page.locator(".saved > :first-child").nth(place).press("Enter")
        expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
        expect(page.locator("#board .bead_plate .mark")).to_have_count(len(card["coups"]))
        expect(page.locator("#undo")).to_be_disabled()
        page.keyboard.type("bu")
    page.click("#open-totals")
    coups = sum(len(card["coups"]) for card in cards)
    expect(page.locator("dialog")).to_contain_text(f"shoes, {coups} coups.")
    assert {key: page.evaluate("key => localStorage[key]", key) for key in stored} == stored


def test_the_rules_the_drill_and_the_progress(come_back, kept):
    page = come_back("/train")
    expect(page.locator("#rules")).to_have_value(kept("rules"))
    expect(page.locator("#drill")).to_have_value(kept("drill"))
    for rules in ("ez", "standard"):
        page.select_option("#rules", rules)
        for cell, (asked, wrong, seconds, _) in kept(f"training.1.{rules}").items():
            place = page.locator(f"[data-cell='{cell}']")
            if not cell.startswith(("player:", "banker:")):
                place = page.locator("#others tr", has_text=cell.replace(":", ": "))
            figures = f"[({100 * (1 - wrong / asked)}).toFixed(), ({seconds / asked}).toFixed(1)]"
            right, time = page.evaluate(figures)  # Python rounds halves another way
            expect(place).to_contain_text(f"{right}%{time}s")


def test_a_lab_link_repeats_its_figures(visit, shown):
    for link, systems in shown["lab"].items():
        for released, now in zip(systems, lab_figures(visit(link)), strict=True):
            released, now = ([each.removesuffix(".00") for each in all] for all in (released, now))
            assert [figure for figure in now if figure in released] == released, link
