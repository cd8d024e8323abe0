"""The odds page and the lab in the pseudo-language."""

# ruff: noqa: RUF001

import json
import tomllib

from browser.checks import escaped_words
from browser.test_lab import SLOW, find_counts_quickly
from playwright.sync_api import expect
from pseudo import widen

HOUSE = """
name = "港"
remove = ["big"]
limits.maximum = 900
bets.tie.lines = [{ winner = "tie", pays = "9:1" }]

[bets.near]
label = "Near"
labels = { ja = "僅差", zh-Hans = "接近" }
commission = "5%"
lines = [
  { winner = "tie", pays = "push" },
  { winner = "tie", natural = true, pays = "2:1" },
  { margin = 1, player_pair = "none", pays = "4:1" },
]
"""


def press(page, name):
    page.get_by_role("button", name=widen(name), exact=True).last.press("Enter")


def shows(page, selector, english, **options):
    expect(page.locator(selector).last).to_contain_text(widen(english), **options)


def load(page, text):
    file = {"name": "1", "mimeType": "text/plain", "buffer": text.encode()}
    page.set_input_files("#file", file)


def downloaded(page):
    with page.expect_download() as download:
        page.press("#save-file", "Enter")
    return download.value.path().read_text("utf-8")


def link(page):
    page.press("#link", "Enter")
    address = page.input_value("#link-text")
    page.keyboard.press("Escape")
    return address


def in_english(visit_pseudo, path):
    page = visit_pseudo(path)
    page.goto(f"{path}&lang=en")
    return page


def but_for(page, *literals):
    """What has escaped, but for the user's own words and a file's keys."""
    return {word: text for word, text in escaped_words(page).items() if word not in literals}


def test_the_odds_of_a_shoe_and_of_a_coup(visit_pseudo):
    page = visit_pseudo("/odds?rules=nowhere")
    shows(page, "#news", "are not offered here")
    page.select_option("#decks", "1")
    shows(page, ".priced", "For a full shoe of 1 deck")
    shows(page, "#cheapest", "lowest house edge")
    page.keyboard.type("99999")
    shows(page, "#toast", "That card was ignored.")
    shows(page, "#cheapest", "Change is how far")
    page.check("#compare")
    press(page, "Deal to the hands")
    page.keyboard.type("4h6")
    shows(page, "#turn", "The next card goes to Player.")
    page.keyboard.type("23")
    shows(page, "#turn", "Banker wins")
    press(page, "Finish the coup")
    shows(page, "#cheapest", "Under EZ rules")
    press(page, "Refill the shoe")
    press(page, "Undo")
    assert not but_for(page, "nowhere")


def test_the_designer(visit_pseudo):
    page = visit_pseudo("/odds?rules=standard")
    page.select_option("#catalogue", "lucky-nines")
    press(page, "Add to the table")
    shows(page, "#add", "Already on the table")
    press(page, "Add a bet")
    shows(page, ".bet", "Give the bet a name.")
    press(page, "Add a card condition")
    bet = page.locator(".bet").last
    for test in bet.locator(".test option").evaluate_all("all => all.map(it => it.value)"):
        bet.locator(".test select").select_option(test)  # for its hint
    for field in bet.locator(".test input, .has input").all():
        field.fill("99")
    bet.locator(".pays").fill("")
    shows(page, ".bet", "Enter what this line pays")
    press(page, "Remove this bet")
    link(page)
    load(page, "decks = 99")
    shows(page, "#news", "Nothing was changed.")
    load(page, HOUSE)
    shows(page, "#carried", "They leave out Big.")
    shows(page, ".priced", "can never pay")
    shows(page, ".priced", "push")
    expect(page.locator("#edges")).to_contain_text("僅差")
    expect(page.locator(".pays").first).to_have_value(widen("push"))
    press(page, "New design")
    page.click("#earlier summary")
    press(page, "Delete")
    page.evaluate("location.hash = 'design=1'")
    shows(page, "#news", "That link is damaged")
    assert not but_for(page, "decks")


def test_a_design_is_the_same_in_any_language(visit_pseudo):
    def designed(page, banker, push):
        page.select_option("#catalogue", "player-dragon-bonus")
        page.press("#copy", "Enter")
        page.press("#add-bet", "Enter")
        bet = page.locator(".bet").last
        bet.locator(".label").fill("大胜")
        bet.locator(".test input").fill(banker)
        bet.locator(".pays").fill(push)
        page.locator(".test input").first.fill("１、７～９")
        expect(page.locator("#save-file")).to_be_enabled()
        return link(page), downloaded(page)

    page = visit_pseudo("/odds?rules=ez")
    address, text = designed(page, widen("Banker"), widen("push"))
    assert (address, text) == designed(in_english(visit_pseudo, "/odds?rules=ez"), "banker", "push")
    example, copy, own = tomllib.loads(text)["bets"].values()
    assert example["lines"][0]["margin"] == [1, 7, 8, 9]
    assert copy["labels"]["ja"] == widen(copy["label"])
    assert own == {"label": "大胜", "lines": [{"winner": "banker", "pays": "push"}]}

    load(page, HOUSE)
    expect(page.locator(".label").first).to_have_value("僅差")
    page.locator(".pays").last.fill("3")
    friend = visit_pseudo(link(page))
    expect(friend.locator(".label")).to_have_value("僅差")
    friend.press("#open-table", "Enter")
    expect(friend.locator("[data-bet=near]")).to_contain_text("僅差")
    assert tomllib.loads(downloaded(page))["bets"]["near"]["labels"]["zh-Hans"] == "接近"


def test_a_system_is_built_watched_replayed_and_run(visit_pseudo):
    terms = "sessions=40&coups=60&bankroll=200&maximum=40&goal=50&stop_loss=150"
    page = visit_pseudo(f"/lab?rules=standard&system=martingale&{terms}", reduced_motion="reduce")
    expect(page.locator("[value=martingale]")).to_be_checked()
    page.check("[name=own]")
    page.select_option("[name=road]", "small-road")
    page.fill("[name=wait]", "１")
    page.fill("[name=steps]", "１、３ー２")
    shows(page, "#own-words", "Small Road")
    system = tomllib.loads(downloaded(page))
    assert (system["stake"]["steps"], system["choose"]["after"]) == ([1, 3, 2], {"BBB": "player"})
    link(page)
    press(page, "Watch a shoe")
    shows(page, "#watch-said", "No coup has been dealt yet.")
    page.locator("#watch-coup").press("End")
    shows(page, "#watch-play", "Play again")
    press(page, "Replay my shoes")
    shows(page, "#status", "no saved shoes")
    shoe = {"name": "金", "coups": [{"winner": "player"}] * 5}
    page.evaluate("shoe => localStorage.setItem('baccarat.card.1.1', shoe)", json.dumps(shoe))
    press(page, "Replay my shoes")
    shows(page, "#summary", "Results by shoe")
    press(page, "Run")
    shows(page, "#summary", "This link repeats the run.", **SLOW)

    for name, value in (("sessions", "?"), ("sessions", "900000000"), ("bankroll", "?")):
        page.fill(f"[name={name}]", value)
        press(page, "Run")
        expect(page.locator("#status.error")).to_be_visible()
    page.fill(".pattern input", "?")
    press(page, "Run")
    shows(page, "#status", "A pattern is")
    load(page, "wait = { losses = -1 }")
    shows(page, "#status", "Nothing was changed.")
    assert not but_for(page, "BBB", "wait", "losses")


def test_a_count_is_found_again_in_a_new_language_and_run(visit_pseudo):
    page = in_english(visit_pseudo, "/lab?rules=ez&bet=dragon-7&sessions=40")
    expect(page.locator("#bet")).to_contain_text("Dragon 7")
    page.get_by_text("Count cards").click()
    find_counts_quickly(page)
    page.click("#find-count")
    expect(page.locator("#derived h2")).to_have_text("A count for Dragon 7")
    page.unroute_all()
    page.select_option("#language select", "ja")
    shows(page, "#derived h2", "A count for Dragon 7", **SLOW)
    published = "0 0 0 −1 −1 −1 −1 +2 +2 0".split()
    expect(page.locator("#derived .tags dd")).to_have_text(published)
    press(page, "Run sessions with this count")
    shows(page, "#summary", "two standard errors", **SLOW)
    page.fill("[name=trigger]", "900")
    press(page, "Run")
    shows(page, "#summary", "never reached", **SLOW)
    assert not but_for(page, "BBB")
