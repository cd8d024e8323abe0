import re
from pathlib import Path

import pytest
from browser.checks import PHONE, check_access, overflow
from playwright.sync_api import expect
from support import ROOT

import baccarat
from baccarat.game.rules import MOST_DECKS

PHONES = [(390, 720), (375, 560), (320, 568), (844, 390), (667, 375), (568, 320)]
GEOMETRY = Path(__file__).with_name("geometry.js").read_text("utf-8")


def beads(page):
    return page.locator("#board .bead_plate .mark")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=not name.endswith(":")).click()


def bet(page, name, stake):
    page.select_option("#bet", name)
    page.fill("#stake", stake)
    page.keyboard.press("Enter")


def set_details(page, **details):
    page.click("#open-details")
    for label, value in details.items():
        field = page.locator("dialog").get_by_label(label)
        (field.select_option if label in ("Rules", "Decks") else field.fill)(value)
    page.get_by_role("button", name="Save", exact=True).press("Enter")


def bring_in(page, text):
    page.click("#open-import")
    page.get_by_label("Paste results").fill(text)
    page.get_by_role("button", name=re.compile("Save (as|these)")).press("Enter")


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def printed(page):
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    return page.locator("#sheet")


@pytest.mark.both_ways
def test_results_are_entered_corrected_and_kept(visit):
    page = visit("/scoreboard")
    page.keyboard.type("bbb1pptbp")
    expect(beads(page)).to_have_text(list("BBBPPTBP"))
    page.get_by_role("button", name="Coup 2:").click()
    page.get_by_role("button", name="Correct this coup").click()
    page.keyboard.press("t")
    page.get_by_role("button", name="Coup 1:").click()
    check_access(page)
    page.get_by_role("button", name="Insert a coup before it").click()
    page.keyboard.press("p")
    page.get_by_role("button", name="Coup 9:").click()
    page.get_by_role("button", name="Remove this coup").click()
    expect(beads(page)).to_have_text(list("PBTBPPTB"))
    page.reload()
    page.keyboard.type("uuu")
    expect(beads(page)).to_have_text(list("BBBPPTBP"))
    page.locator(".big_eye_boy .mark").first.hover(force=True)
    expect(page.locator("#why")).to_contain_text("That streak is 3 long. So it is red.")
    expect(page.locator(".big_road .lit")).to_have_count(3)
    expect(beads(visit("/scoreboard"))).to_have_count(0)  # another browser


@pytest.mark.both_ways
def test_it_asks_only_for_the_cards_that_the_tableau_calls_for(visit):
    page = visit("/scoreboard", PHONE, has_touch=True)
    page.select_option("#bet", "banker")
    page.tap("#by-cards")
    for rank in "3k26":
        page.tap(f"[data-key='{rank}']")
    expect(page.locator("#prompt")).to_have_text("Coup 1: Player's third card")
    expect(page.locator("[data-key=k]")).to_be_in_viewport(ratio=1)
    check_access(page)
    page.keyboard.type("89kk3")  # faster than the server answers
    expect(beads(page)).to_have_text(["B6", "P9"])
    expect(page.locator("#my-result")).to_contain_text("0.50 on 2 bets")
    edge = baccarat.price(seen="3 K 2 6 8 9 K K 3").bets["tie"].house_edge
    expect(page.locator("#odds")).to_contain_text(f"{float(edge):.2%}")


def test_results_survive_the_server_going_away(visit, own_server):
    page = visit("/scoreboard", base=own_server.url)
    set_details(page, Name="Friday")
    bet(page, "banker", "10")
    page.keyboard.type("b")
    expect(beads(page)).to_have_count(1)
    own_server.kill()
    page.keyboard.type("1pbm9kk3mt")
    expect(page.locator("#behind")).to_contain_text("results are saved on this device")
    expect(page.locator("#behind")).to_contain_text(
        "5 entries are waiting to be added, ending with 9 K K 3 T"
    )
    with page.expect_event("dialog", lambda question: not question.dismiss()) as asked:
        page.keyboard.press("Escape")
    assert asked.value.message == "Throw away the 4 cards that are waiting to be added?"
    for text in (
        "Name: Friday",
        "Banker: 2",
        "1 B, 2 P (Player pair), 3 B",
        "1. 10.00 on Banker: +9.50",
    ):
        expect(printed(page)).to_contain_text(text)
    expect(page.locator("#sheet .bead_plate .mark")).to_have_count(1)
    own_server.start()
    expect(beads(page)).to_have_text(["B", "P", "B", "P9", "T"])
    expect(page.locator("#behind")).to_be_empty()


def test_a_stalled_request_is_announced_and_made_again(visit):
    page, stalled = visit("/scoreboard"), []
    expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    page.route("**/api/scorecard?*", lambda route: stalled.append(route), times=1)
    page.keyboard.type("bp")
    expect(page.locator("#behind")).to_contain_text("The roads are catching up")
    expect(beads(page)).to_have_text(list("BP"))
    expect(page.locator("#behind")).to_be_empty()


@pytest.mark.both_ways
def test_import_export_and_print(visit, tmp_path):
    page = visit("/scoreboard", PHONE)
    page.click("#open-import")
    page.get_by_label("Paste results").fill("1 2 1 1 3")
    expect(page.locator("dialog")).to_contain_text("Say what they mean under Codes")
    assert "--" not in page.inner_text("dialog")
    page.get_by_label("Or choose a file").set_input_files(ROOT / "examples" / "friday.csv")
    expect(page.locator("dialog")).to_contain_text("2 shoes, 24 coups")
    check_access(page)
    page.get_by_role("button", name="Save these shoes").click()
    expect(page.get_by_role("button", name=re.compile("Coup 5: .*mistake"))).to_be_attached()
    page.click("#open-details")
    page.get_by_label("Place").fill("<b>Home</b>")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("<b>Home</b>")
    check_access(page)
    assert overflow(page)[0] == 0
    assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1
    page.click("#open-export")
    page.get_by_label("What to export").select_option("all")
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    download.value.save_as(tmp_path / "a.csv")
    first, second = baccarat.read_record(tmp_path / "a.csv")
    assert first == baccarat.read_record(ROOT / "examples" / "friday.csv")[0]
    assert second.place == "<b>Home</b>"


@pytest.mark.both_ways
def test_a_double_tap_on_save_presses_nothing_beneath(visit):
    page = visit("/scoreboard", PHONE)
    page.click("#open-import")
    page.get_by_label("Paste results").fill("BBP")
    page.evaluate(
        "pressed = []; document.body.addEventListener('click', (e) => pressed.push(e.detail))"
    )
    page.get_by_role("button", name="Save as a new shoe").dblclick()
    expect(page.get_by_role("button", name=re.compile("Coup 3: Player"))).to_be_attached()
    assert page.evaluate("pressed") == [1]


@pytest.mark.both_ways
def test_a_slip_in_cards_is_mended_and_a_reload_loses_nothing(visit):
    page = visit("/scoreboard", PHONE)
    bet(page, "banker", "2,50")
    page.keyboard.type("m9kk33k268")
    expect(beads(page)).to_have_text(["P9", "B6"])
    for _ in range(8):
        page.click("[data-key=backspace]")
    expect(page.locator("#prompt")).to_have_text("Correct coup 2: Player's first card")
    expect(page.locator("#hands b")).to_have_count(0)
    expect(page.locator("#my-result")).to_have_text("My result: \u22120.13 on 2 bets.")
    page.keyboard.type("3k2648kh")
    page.keyboard.press("Backspace")  # only the suit
    page.reload()
    expect(page.locator("#hands b")).to_have_text(["8", "K"])
    expect(page.locator("#stake")).to_have_value("2,50")
    page.keyboard.type("k9")
    expect(beads(page)).to_have_text(["P9", "P9", "B9"])
    page.keyboard.type("uu")
    expect(beads(page)).to_have_text(["P9", "B6"])


@pytest.mark.both_ways
def test_a_new_shoe_keeps_the_rules_and_none_of_the_last_ones_work(visit):
    page = visit("/scoreboard")
    set_details(page, Name="First", Rules="no-commission", Decks="6")
    page.keyboard.type("1bpm9kh")
    expect(page.locator("#hands b")).to_have_count(2)
    press(page, "Coup 1:", "Correct this coup")
    expect(page.locator("[data-flag=player_pair]")).to_have_attribute("aria-pressed", "true")
    press(page, "Shoes", "New shoe")
    expect(page.locator("[data-key=h]")).to_have_attribute("aria-pressed", "false")
    page.reload()
    expect(page.locator("#card-rules")).to_have_text("No Commission, 6 decks")
    expect(page.locator("#prompt")).to_have_text("Coup 1: Player's first card")
    expect(page.locator("#undo")).to_be_disabled()
    bet(page, "banker", "10")
    page.keyboard.type("3k268")
    expect(page.locator("#my-result")).to_have_text("My result: +5.00 on 1 bet.")
    press(page, "Shoes")
    page.locator(".saved").get_by_text("First").click()
    expect(page.locator("#prompt")).to_have_text("Correct coup 1")
    page.dblclick("[data-winner=tie]")
    expect(beads(page)).to_have_text(list("TP"))
    expect(page.locator("#hands b")).to_have_text(["9", "K"])
    expect(page.locator(".bead_plate .mark").first.locator("circle")).to_have_count(2)  # its pair


@pytest.mark.both_ways
def test_lost_pair_bets_count_and_a_changed_stake_is_paid_afresh(visit):
    page = visit("/scoreboard")
    bet(page, "player-pair", "10")
    page.keyboard.type("bp1bt")
    expect(page.locator("#my-result")).to_have_text("My result: +80.00 on 4 bets.")
    page.click("#open-export")
    with page.expect_download() as download:
        press(page, "Text file")
    page.keyboard.press("Escape")
    text = Path(download.value.path()).read_text("utf-8")
    assert text.count("bet player-pair 10.00 -10.00") == 3
    bring_in(page, text)
    press(page, "Coup 3:")
    page.get_by_label("Stake", exact=True).first.fill("20")
    page.keyboard.press("Enter")
    expect(page.locator("#my-result")).to_have_text("My result: +190.00 on 4 bets.")
    press(page, "Coup 1:", "Correct this coup")
    page.keyboard.type("1b")
    expect(page.locator("#my-result")).to_have_text("My result: +310.00 on 4 bets.")


@pytest.mark.both_ways
def test_several_bets_are_settled_and_totalled_across_shoes(visit):
    page = visit("/scoreboard", PHONE)
    for _ in range(2):  # it counts once
        bring_in(
            page, "baccarat record 1\nshoe\ndate: 2020-05-01\nplace: Macau\nB; bet banker 1000"
        )
    press(page, "Shoes", "New shoe")
    set_details(page, Rules="ez", Place="Manila")
    bet(page, "banker", "1,000")
    press(page, "Add bet")
    page.locator("dialog select").last.select_option("tie")
    page.get_by_label("Stake", exact=True).last.fill("100")
    page.keyboard.press("Enter")
    page.keyboard.type("bp")
    result = page.locator("#my-result")
    expect(result).to_have_text("My result: \u22121,200.00 to \u2212200.00 on 4 bets.")
    press(page, "Settle 1 bet")
    check_access(page)
    press(page, "+1,000.00")
    expect(result).to_have_text("My result: \u2212200.00 on 4 bets.")
    press(page, "Totals")
    # The published edges are 1.0579% on Banker, 1.0183% under EZ, and 14.3596% on Tie.
    expect(page.locator("dialog dd")).to_have_text(["+750.00", "\u221259.66", "3,200.00"])
    rows = page.locator("dialog tr")
    expect(rows.filter(has_text="May 1, 2020")).to_contain_text("+950.00\u221210.58")
    expect(rows.filter(has_text="Tie2 bets")).to_contain_text("\u2212200.00\u221228.72")
    # With no tie in three coups, the range ends where (1 - p)³ is the tail, 0.05 / 2 / 9 tests.
    expect(rows.filter(has_text="Tie0 coups")).to_contain_text("0.0% to 85.9%")
    expect(page.locator("dialog")).to_contain_text("within what luck explains")
    check_access(page)
    page.get_by_label("Macau").uncheck()
    expect(page.locator("dialog dd").last).to_have_text("2,200.00")
    page.get_by_label("Macau").check()
    expect(page.locator("dialog dd").last).to_have_text("3,200.00")
    page.get_by_label("What to add up").select_option(index=1)
    expect(page.locator("dialog dd").first).to_have_text("\u2212200.00")


@pytest.mark.both_ways
def test_two_tabs_share_a_shoe_and_a_display_follows_the_next(visit):
    page = visit("/scoreboard")
    other = second_tab(page)
    for count, (tab, keys) in enumerate(
        [(page, "b"), (other, "p"), (page, "m9kk3m"), (other, "t")], 1
    ):
        tab.keyboard.type(keys)
        for each in (page, other):
            expect(beads(each)).to_have_count(count)
    page.keyboard.press("u")
    expect(beads(other)).to_have_text(["B", "P", "P9"])
    press(page, "Shoes", "New shoe")
    page.keyboard.type("t")
    expect(beads(page)).to_have_text(["T"])
    expect(beads(other)).to_have_count(3)  # only a Display follows

    other.set_viewport_size({"width": 1366, "height": 768})
    other.evaluate("document.documentElement.requestFullscreen = undefined")
    press(other, "Display")
    other.reload()
    expect(beads(other)).to_have_text(["T"])
    bring_in(page, "BBP" * 28)
    expect(beads(other)).to_have_count(84)
    for bead in (beads(other).first, beads(other).last):
        expect(bead).to_be_in_viewport(ratio=1)


def test_slips_with_money_on_them_are_caught(visit):
    page = visit("/scoreboard", PHONE)
    bring_in(page, "baccarat record 1\nshoe\ndate: 27/12/2020\nP; bet player 1000")
    press(page, "Shoes", "New shoe")
    expect(page.locator("h1")).to_contain_text("Shoe 1")
    page.click("#open-details")
    page.locator("dialog").get_by_label("Rules").select_option("ez")
    page.keyboard.press("Escape")
    expect(page.locator("#card-rules")).to_contain_text("EZ")
    bet(page, "banker", "1k")
    expect(page.locator("#toast")).to_contain_text("in figures")
    bet(page, "banker", "10€")
    page.dblclick("[data-winner=banker]")
    page.keyboard.type("bb")
    press(page, "Settle 3 bets")
    page.get_by_role("button", name="Push").first.press("Enter")
    page.get_by_role("button", name="For the rest").press("Enter")
    expect(page.locator("#my-result")).to_have_text("My result: +20.00 on 3 bets.")
    press(page, "Coup 1:", "Correct this coup")
    expect(page.locator("#bet")).to_be_hidden()
    press(page, "Cancel", "Totals")
    page.get_by_label("What to add up").select_option(index=1)
    expect(page.locator("dialog")).to_contain_text("1 shoe is left out, because its date")


def test_the_keys_stay_still_and_in_reach_on_any_phone(visit):
    page = visit("/scoreboard", PHONE)
    bring_in(
        page, "baccarat record 1\nshoe A long name for a small screen\nrules: EZ\n" + "BBP" * 9
    )
    bet(page, "banker", "100")
    keys = "#pad [data-winner], #pad [data-flag], #pad [data-key], #undo, #by-cards"
    boxes = (
        "all => all.map((key) => key.getBoundingClientRect().toJSON()).filter((box) => box.width)"
    )

    def look(key_count):
        expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
        found = {}
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator("#pad").evaluate(GEOMETRY) == [], (width, height)
            assert page.locator(".card-top").evaluate(GEOMETRY) == [], (width, height)
            assert page.locator(".small_road .road-window").bounding_box()["height"] >= 6 * 9
            found[width] = page.locator(keys).evaluate_all(boxes)
            assert len(found[width]) == key_count
            assert (
                sum(min(box["width"], box["height"]) >= 38 for box in found[width]) >= key_count - 6
            )
        return found

    results = look(8)
    page.keyboard.type("b123")
    press(page, "Coup 28:", "Insert a coup before it")
    assert look(8) == results
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    cards = look(20)
    page.keyboard.type("hthtd2s2dtdt")
    expect(page.locator("#hands b")).to_have_count(6)
    assert look(20) == cards
    page.keyboard.press("Backspace")
    expect(page.locator("#prompt")).to_have_text("Correct coup 29: Banker's third card")
    assert look(20) == cards


def test_the_rules_and_decks_on_offer_are_pythons(visit, own_server):
    """The card lists them itself, so as to name a shoe's rules before any answer has come."""
    page = visit("/scoreboard", base=own_server.url)
    offered = own_server.http.get("/api/rules").json()["rule_sets"]
    for rules in offered:
        set_details(page, Rules=rules["id"])
        expect(page.locator("#card-rules")).to_have_text(f"{rules['name']}, {rules['decks']} decks")
    press(page, "Details")
    expect(page.locator("dialog option")).to_have_count(len(offered) + MOST_DECKS)


def test_the_screen_is_kept_awake_whenever_the_card_shows(visit):
    page = visit("/scoreboard")
    page.add_init_script(
        "locks = []; Object.defineProperty(navigator, 'wakeLock', "
        "{value: {request: async (type) => locks[locks.push({type, released: false}) - 1]}})"
    )
    page.reload()
    press(page, "Banker")
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks.map((lock) => lock.type)") == ["screen", "screen"]
