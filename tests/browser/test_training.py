"""The lesson and the drills, as a trainee on a bus meets them."""

import json
import re
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from browser.checks import PHONE, check_access, overflow
from browser.drills import READY, hurry, kept
from live import eventually
from playwright.sync_api import expect

from baccarat import load_rules
from baccarat.app.drills import pose_next
from baccarat.views.drills import posed_json

GEOMETRY = Path(__file__).with_name("geometry.js").read_text("utf-8")
SMALL = (320, 568)
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
ROOM_IN_MENU = """menu => {
  const given = menu.offsetWidth;
  menu.style.cssText = "width: max-content; position: absolute";
  const needed = menu.offsetWidth;
  menu.style.cssText = "";
  return Math.min(given - needed, innerWidth - menu.getBoundingClientRect().right);
}"""


def train(visit, drill, rules="standard", **options):
    """Its clock runs as usual, but can be put forward."""
    page = visit(f"/train?rules={rules}", reduced_motion="reduce", **options)
    page.clock.install()
    page.select_option("#drill", drill)
    hurry(page)
    return page


def answers_kept(page, key="standard"):
    return sum(cell[0] for each in kept(page, f"training.1.{key}") for cell in each.values())


def cards(page, side=""):
    slots = page.locator(f"#quiz .hand{side} .slot")
    return slots.evaluate_all("slots => slots.map(slot => slot.dataset.card)")


def total(page, side=""):
    return sum("A23456789".find(card[0]) + 1 for card in cards(page, side)) % 10


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def faults(page):
    found = page.locator("#question").evaluate(GEOMETRY)
    return [fault for fault in found if fault != "the page scrolls"]


@pytest.mark.both_ways
def test_the_lesson(visit):
    page = visit("/learn?rules=ez")
    for meaning in (
        "natural is a total of 8 or 9",
        "pair when its first two",
        "down a column of six",
    ):
        expect(page.locator("main")).to_contain_text(meaning)
    for rank in "3k2689":  # one too many
        page.locator(f"#keys [data-key='{rank}']").dispatch_event("click")
    for _ in range(8):
        page.click("#next-result")
    for reloaded in (False, True):
        if reloaded:
            page.reload()
        expect(page.locator("#steps")).to_contain_text("Banker wins 6 to 3")
        expect(page.locator("[data-cell='banker:6:8']")).to_have_attribute("aria-current", "true")
        expect(page.locator("#next-card")).to_be_disabled()
        expect(page.locator(".bead_plate .mark")).to_have_text(list("BBBPPTBP"))
    page.click("#one-fewer")
    expect(page.locator("#why")).to_contain_text("Bead Plate: A column is full after 6 coups")
    expect(page.locator("#variants")).to_contain_text("1.46%")
    expect(page.locator("#misprint")).to_contain_text("0.20%")
    page.click("#new-coup")
    expect(page.locator("#steps")).to_have_text("The next card is Player's.")


@pytest.mark.both_ways
def test_the_lesson_fits_a_small_phone_and_ends_at_a_table_with_its_rules(visit):
    page = visit("/learn?rules=standard", SMALL)
    page.select_option("#rules", "no-commission")
    page.reload()
    expect(page.locator("#side-bets")).to_contain_text("Tiger")
    assert (page.locator("#rules").evaluate(ROOM_IN_MENU) >= 0, overflow(page)[0]) == (True, 0)
    assert page.locator("#variants .scroll").evaluate("it => it.scrollWidth - it.clientWidth") == 0
    places = "keys => keys.map(key => key.getBoundingClientRect().top + scrollY)"
    keys = page.locator("#next-card, #keys button")
    before = keys.evaluate_all(places)
    for rank in "3k268":
        page.click(f"#keys [data-key='{rank}']")
    expect(page.locator("#steps")).to_contain_text("The coup is over.")
    assert keys.evaluate_all(places) == before  # or a second tap would land on another key
    page.click("#to-table")
    expect(page.locator("[name=rules][value=no-commission]")).to_be_checked()


@pytest.mark.both_ways
def test_a_double_tap_answers_once_and_leaves_the_explanation(visit):
    page = visit("/train?rules=standard", PHONE, reduced_motion="reduce", has_touch=True)
    page.select_option("#drill", "totals")
    # A timer from before the clock is installed cannot be cleared, and would end a later pause.
    expect(page.locator(f"{READY} [data-choice='9']")).to_be_visible()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)  # so the second tap is never late
    page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)")

    def tap_twice(digit, verdict):
        clicks = page.evaluate("clicks")
        box = page.locator(f"[data-choice='{digit}']").bounding_box()
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(page.locator(".said")).to_contain_text(verdict)
        page.clock.run_for(200)
        page.touchscreen.tap(box["x"] + 40, box["y"] + 30)
        eventually(lambda: page.evaluate("clicks") == clicks + 2)  # a tap's click comes after it
        page.keyboard.press("Enter")
        page.keyboard.press(str(digit))
        hurry(page)

    tap_twice(total(page), "✓ Your last answer was right.")
    tap_twice(int(total(page) == 0), "✗ The answer is")
    expect(page.locator(".said")).to_contain_text(re.compile(r"answer is \d\. .* is "))
    assert answers_kept(page) == 2


@pytest.mark.both_ways
def test_a_timed_test_outlives_a_reload_and_is_kept_with_its_trend(visit):
    page = train(visit, "totals")
    earlier = {"rules": "standard", "drill": "totals", "when": 1, "asked": 20, "right": 10}
    save = "test => localStorage.setItem('baccarat.test.1.1.a', JSON.stringify(test))"
    page.evaluate(save, earlier | {"seconds": 90})
    page.locator("#test").press("Enter")
    for number in range(1, 21):
        expect(page.locator("#score")).to_contain_text(f"Question {number} of 20")
        if number == 9:
            hurry(page)
            before = cards(page)
            page.reload()
            expect(page.locator("#score")).to_contain_text("Question 9 of 20")
            assert cards(page) == before
        hurry(page)
        page.keyboard.press(str((total(page) + (number == 4)) % 10))
        if number == 4:
            expect(page.locator(".said")).to_contain_text("The answer is")
            hurry(page)
            page.keyboard.press("Enter")
    expect(page.locator(".said")).to_contain_text("19 of 20 right")
    page.reload()
    expect(page.locator("#score")).to_contain_text("Test: 19 of 20 right")
    expect(page.locator("#tests")).to_contain_text("Your latest test was 95% right")
    expect(page.locator("#tests")).to_contain_text("The test before it was 50% right, at 4.5 s.")
    expect(page.locator(".trend circle")).to_have_count(4)
    assert (len(kept(page, "test.1.")), answers_kept(page)) == (2, 20)
    check_access(page)


@pytest.mark.both_ways
def test_an_audition_on_a_small_phone(visit):
    page = train(visit, "audition", "ez", size=SMALL, has_touch=True)
    player, banker = cards(page, ".player"), cards(page, ".banker")
    p, b = total(page, ".player"), total(page, ".banker")
    dragon = b > p and (b, len(banker)) == (7, 3)
    pays = {  # to 1; False loses, and 0 is a push
        "player": p >= b and int(p > b),
        "banker": b >= p and int(b > p and not dragon),
        "tie": p == b and 8,
        "player-pair": player[0][0] == player[1][0] and 11,
        "banker-pair": banker[0][0] == banker[1][0] and 11,
        "dragon-7": dragon and 40,
        "panda-8": p > b and (p, len(player)) == (8, 3) and 25,
    }
    bets = [
        (bet.get_attribute("data-letter"), pays[bet.get_attribute("data-spot")], bet.inner_text())
        for bet in page.locator(".laid").all()
    ]
    page.click(f"[data-choice={'tie' if p == b else 'player' if p > b else 'banker'}]")
    expect(page.locator(".quiz-prompt")).to_contain_text("Collect")
    hurry(page)
    losers = [letter for letter, odds, _ in bets if odds is False]
    for letter in losers:
        page.dblclick(f"[data-letter={letter}]")
    page.reload()
    expect(page.locator(".laid[aria-pressed=true] kbd")).to_have_text(losers)
    hurry(page)
    assert faults(page) == []
    check_access(page)
    press(page, "Done")
    wins = [(letter, odds, text) for letter, odds, text in bets if odds]
    for letter, odds, text in wins:
        expect(page.locator(".laid[aria-current] kbd")).to_have_text(letter)
        hurry(page)
        assert faults(page) == []
        page.get_by_label("Tap chips").fill(str(odds * Decimal(re.search(r"\d+\.\d\d", text)[0])))
        press(page, "Done")
    expect(page.locator(".said")).to_contain_text(f"with {len(wins) + 2} of {len(wins) + 2} right")


def test_the_question_and_its_menus_fit_any_phone(visit):
    page = train(visit, "audition", "no-commission", size=SMALL)
    for width, height in (SMALL, (390, 720), (750, 342), (568, 320)):
        page.set_viewport_size({"width": width, "height": height})
        for drill in ("roads", "payouts", "totals", "audition"):
            page.select_option("#drill", drill)
            expect(page.locator(".quiz-answers button").first).to_be_visible()
            assert (faults(page), overflow(page)[0]) == ([], 0), (width, drill)
        for menu in ("#rules", "#drill"):
            assert page.locator(menu).evaluate(ROOM_IN_MENU) >= 0, (width, menu)


def test_the_longest_answer_fits_beside_the_road(visit):
    page = train(visit, "totals", size=(568, 320))
    drawn = (posed_json(*pose_next(load_rules(), "roads", {}, Random(n))) for n in range(100))
    posed = next(each for each in drawn if "New column" in json.dumps(each))
    page.route("**/api/drills/pose", lambda route: route.fulfill(json=posed))
    page.select_option("#drill", "roads")
    expect(page.get_by_role("button", name="New column")).to_be_visible()
    assert faults(page) == []


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]])
def test_two_wrong_collections_are_explained_on_one_screen(visit, size):
    page = train(visit, "totals", size=size)
    rules = load_rules()
    posed = pose_next(rules, "audition", {}, Random(1))
    page.route("**/api/drills/pose", lambda route: route.fulfill(json=posed_json(*posed)))
    page.select_option("#drill", "audition")
    winner, collect, *_ = posed.questions
    press(page, str(winner.answer))
    expect(page.locator(".quiz-prompt")).to_contain_text("Collect")
    hurry(page)
    slips = list({laid.bet: laid.letter for laid in collect.layout}.values())[-2:]
    for letter in collect.answer.letters ^ set(slips):
        page.click(f"[data-letter={letter}]")
    press(page, "Done")
    expect(page.locator(".mistaken")).to_have_count(2)
    assert faults(page) == []


@pytest.mark.both_ways
def test_markers_are_paid_in_chips_with_one_thumb(visit):
    page = train(visit, "markers", size=PHONE, has_touch=True)
    press(page, "Done")
    expect(page.locator(".said")).to_have_text("Tap chips or type an amount first.")
    for chip in ("500", "0.25", "0.01", "0.01"):
        page.get_by_role("button", name=chip, exact=True).tap()
    page.reload()
    expect(page.get_by_label("Tap chips")).to_have_value("500.27")
    hurry(page)
    page.get_by_label("Tap chips").fill("5..0")
    press(page, "Done")
    expect(page.locator(".said")).to_contain_text("'5..0' is not a number")
    page.get_by_label("Tap chips").fill("500,27")
    press(page, "Done")
    expect(page.locator(".said")).to_contain_text("You answered 500,27. Commission is worked")
    assert answers_kept(page) == 1


@pytest.mark.both_ways
def test_two_tabs_add_to_one_record_and_share_a_drills_question(visit):
    first = train(visit, "totals")
    second = first.context.new_page()
    second.goto(first.url)
    hurry(second)
    assert cards(second) == cards(first)
    for count, (page, other) in enumerate([(first, second), (second, first)], 1):
        hurry(page)
        press(page, str(total(page)))
        expect(other.locator("#score")).to_contain_text(f"{count} of {count} right")
    second.click("#drill")
    second.select_option("#drill", "draws")
    hurry(second)
    second.keyboard.press("s")  # the menu has let go of the keyboard
    expect(first.locator("#score")).to_contain_text("2 of 2 right")
    expect(second.locator("#score")).to_contain_text("of 1 right")
    press(first, str(total(first)))
    expect(first.locator("#score")).to_contain_text("3 of 3 right")
    assert answers_kept(first) == 4


def test_time_hidden_or_waiting_is_not_counted_and_no_answer_is_lost(visit):
    page = train(visit, "totals")
    page.clock.fast_forward(10_000)
    page.evaluate(SET_HIDDEN, True)
    page.clock.fast_forward(600_000)
    page.evaluate(SET_HIDDEN, False)
    page.reload()
    hurry(page)
    page.clock.fast_forward(10_000)
    page.route("**/api/drills/mark", lambda route: route.abort())
    press(page, str(total(page)))
    expect(page.locator("#trouble")).to_contain_text("cannot be reached")
    page.clock.fast_forward(600_000)
    page.reload()
    page.unroute_all()
    expect(page.locator(".said")).to_contain_text("was right.")
    expect(page.locator("#trouble")).to_be_empty()
    ((asked, _, seconds, _),) = kept(page, "training.1.standard")[0].values()
    assert (asked, 20 <= seconds < 60) == (1, True)


def test_progress_under_a_house_rule_sets_old_id_is_carried_over(visit, server):
    old = [{"name": "baccarat.training.1.harbour", "value": '{"pay:tie": [4, 1, 10, 0]}'}]
    state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": old}]}
    page = visit("/train?rules=harbour", storage_state=state)
    expect(page.locator("#others")).to_contain_text("Payout: Tie475%2.5s")
    assert (answers_kept(page, "harbour."), answers_kept(page, "harbour")) == (4, 4)
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#forget")
    expect(page.locator("#others")).to_be_empty()
    assert kept(page, "training.") == []


def test_a_kept_question_that_the_rules_no_longer_give_is_not_marked(visit):
    page = train(visit, "totals")
    digit = total(page)
    page.evaluate("""() => {
      const name = "baccarat.now.quiz.1.standard.totals", state = JSON.parse(localStorage[name]);
      state.posed.seed += 1; // the cards that are shown are no longer the seed's
      localStorage[name] = JSON.stringify(state);
    }""")
    press(page, str(digit))
    expect(page.locator(".said")).to_contain_text("changed since this question was asked")
    hurry(page)
    press(page, "Try again")
    expect(page.locator(".quiz-prompt")).to_contain_text("total")
    assert answers_kept(page) == 0
