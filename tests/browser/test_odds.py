import json

import pytest
from browser.checks import check_access, overflow
from playwright.sync_api import expect
from support import HARBOUR

import baccarat

SMALL_PHONE = (360, 640)


def edge(bet, rules="standard", **shoe):
    return f"{float(baccarat.price(rules, **shoe).bets[bet].house_edge):.3%}".replace("-", "\u2212")


def row(page, label):
    return page.locator("#edges tr").filter(has=page.get_by_text(label, exact=True))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def type_cards(page, keys):
    page.locator("h1").click()
    page.keyboard.type(keys)


def test_a_figure_is_shown_only_for_what_is_chosen(visit):
    page = visit("/odds?rules=standard")
    page.select_option("#decks", "1")
    # Until then it is the decks that would be refused, and not the card.
    expect(row(page, "Banker")).to_contain_text(edge("banker", decks=1))
    type_cards(page, "1099999a")
    expect(page.locator("#toast")).to_contain_text("holds only 4")
    expect(page.locator("#out")).to_have_text("Removed: 10 9 9 9 9 A")
    page.select_option("#rules", "ez")
    expect(row(page, "Banker")).to_contain_text(edge("banker", "ez", decks=1, seen="T 9 9 9 9 A"))

    page.route("**/api/**", lambda route: route.abort())
    page.select_option("#rules", "no-commission")
    type_cards(page, "1k")
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    expect(page.locator("#out")).to_have_text("Removed: 10 9 9 9 9 A A K")
    assert "%" not in page.inner_text("#edges") + page.inner_text(".priced")
    page.unroute_all()
    shoe = {"decks": 1, "seen": "T 9 9 9 9 A A K"}
    expect(row(page, "Banker")).to_contain_text(edge("banker", "no-commission", **shoe))
    full_shoe = baccarat.price("no-commission", decks=1).bets["banker"].house_edge
    now = baccarat.price("no-commission", **shoe).bets["banker"].house_edge
    expect(row(page, "Banker")).to_contain_text(f"{float(abs(now - full_shoe)):.3%}")

    page.check("#compare")
    expect(page.locator("#cheapest")).to_contain_text("Under Harbour rules, ")
    press(page, "Deal to the hands")
    type_cards(page, "4623")
    page.reload()
    expect(page.locator("#turn")).to_have_text("Banker wins 9 to 6.")
    expect(page.locator("#chances tr", has_text="3 to Banker")).to_contain_text("100.00%")
    page.keyboard.press("Backspace")
    expect(page.locator("#turn")).to_have_text("The next card goes to Banker.")
    showing = edge("tie", "no-commission", player="4 2", banker="6", **shoe)
    expect(row(page, "Tie")).to_contain_text(showing)
    check_access(page)
    press(page, "Finish the coup")
    expect(page.locator("#out")).to_have_text("Removed: 10 9 9 9 9 A A K 4 6 2")


@pytest.mark.both_ways
def test_a_design_is_kept_linked_loaded_and_played(visit, tmp_path):
    page = visit("/odds?rules=ez", SMALL_PHONE, has_touch=True)
    page.tap("#keys [data-key=h]")
    page.tap("#keys [data-key='9']")
    page.select_option("#catalogue", "majestic-match")
    press(page, "Edit a copy")
    page.select_option("#catalogue", "lucky-nines")
    press(page, "Add to the table")
    first, second = page.locator(".bet").first, page.locator(".bet").last
    first.locator(".label").fill('<b>Close "call"')
    first.locator(".test input").first.fill("1, 12")
    expect(first).to_contain_text("'12' is not allowed here. Choose from 0-9.")
    expect(second.locator(".figures")).to_contain_text("6.460%")  # published, for a full shoe
    expect(page.locator("#open-table")).to_be_disabled()
    nines = edge("lucky-nines", baccarat.load_rules("ez", add="lucky-nines"), seen="9h")
    expect(row(page, "Lucky Nines")).to_contain_text(nines)
    assert overflow(page)[0] == 0
    check_access(page)

    tab = page.context.new_page()
    tab.goto(page.url)
    first.locator(".test input").first.fill("1, 9\u20137")
    expect(tab.locator(".priced").first).to_contain_text("1 or 7-9")
    tab.close()
    press(page, "Get a link")
    link = page.input_value("#link-text")
    page.keyboard.press("Escape")

    page.set_input_files("#file", HARBOUR)
    expect(page.locator("#carried")).to_contain_text("They leave out Big and Small.")
    expect(row(page, "Banker")).to_contain_text(edge("banker", HARBOUR, seen="9h"))
    with page.expect_download() as download:
        press(page, "Download the rule file")
    download.value.save_as(tmp_path / "again.toml")
    assert baccarat.load_rules(tmp_path / "again.toml") == baccarat.load_rules(HARBOUR)

    page.goto(link[:-9])
    expect(page.locator("#news")).to_contain_text("That link is damaged")
    page.goto(link)
    expect(page.locator("#earlier")).to_contain_text("Harbour, Photo Finish")
    press(page, "Open a table with these bets")
    expect(page.locator("[data-bet=b-close-call]")).to_contain_text('<b>Close "call"')
    page.go_back()
    expect(first.locator(".test input").first).to_have_value("1, 9\u20137")
    expect(second.locator(".figures")).to_contain_text("6.460%")


def test_what_the_first_release_kept_still_opens(visit):
    page = visit("/backup")
    ox = [["winner", "player"], ["player_total", "6"], ["player_cards", "3"]]
    kept = {
        "rules": "ez",
        "now.odds.1": {"rules": "ez", "decks": "8", "seen": ["6", "Kh"], "compare": False},
        "now.design.1": {"label": "Ox", "lines": [{"tests": ox, "pays": "40"}]},
    }
    for name, value in kept.items():
        page.evaluate("it => localStorage.setItem(...it)", [f"baccarat.{name}", json.dumps(value)])
    page.goto("/odds")
    expect(page.locator(".figures")).to_contain_text("10.338%")
    expect(page.locator("#out")).to_have_text("Removed: 6 K♥")
    page.goto("/backup")
    expect(page.locator("#holdings div", has_text="Designs")).to_contain_text("1")


def test_a_double_tap_moves_a_line_up_once(visit):
    page = visit("/odds?rules=standard")
    page.select_option("#catalogue", "matching-aces")
    press(page, "Edit a copy")
    bet = page.locator(".bet").last
    expect(bet.locator(".figures")).to_contain_text("16.98")
    fourth = bet.get_by_role("button", name="Move up").nth(2)
    fourth.evaluate("it => it.scrollIntoView({block: 'end'})")  # so that the page stays still
    fourth.dblclick()
    pays = [field.input_value() for field in bet.locator(".pays").all()]
    assert pays == ["100:1", "60:1", "20:1", "40:1", "3:1", "1:1"]
