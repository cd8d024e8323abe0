import re

import pytest
from browser.app import go
from browser.checks import DESK, PHONE, check_access, overflow
from browser.table import amount, coups_of, go_fast, sit, skip_pauses, skip_shading
from live import Server
from playwright.sync_api import expect

import baccarat

ROADS = ("bead_plate", "big_road", "big_eye_boy", "small_road", "cockroach_pig")
BANKERS_CARDS_ONCE_SETTLED = """async (coups) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const settled = () =>
    all("#board .all b")[0].textContent === `${coups}` && all("#deal[aria-disabled=false]").length;
  await new Promise((resume, fail) => {
    const watcher = new MutationObserver(() => settled() && resume(watcher.disconnect()));
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    if (settled()) resume(watcher.disconnect());
    setTimeout(fail, 15000, "The coup was not settled.");
  });
  return all(".hand.banker .slot").map((slot) => slot.dataset.card);
}"""


def shown_cards(page, side):
    return page.locator(f".hand.{side} .slot").evaluate_all("all => all.map(s => s.dataset.card)")


@pytest.mark.both_ways
def test_a_newcomer_bets_within_two_clicks_and_can_change_the_bet(visit):
    page = visit()
    expect(page.locator("#lobby")).to_be_visible()
    check_access(page)
    page.click("#lobby-sit")
    page.click("[data-bet=banker]")
    for key, total in (("x", "10"), ("p", "15"), ("u", "10"), ("c", "0"), ("u", "10")):
        page.keyboard.press(key)
        expect(page.locator("#total-bet")).to_have_text(f"{total}.00")
    page.keyboard.type("5bb")
    expect(page.locator("#toast")).to_contain_text("more than your balance")
    expect(page.locator("#total-bet")).to_have_text("510.00")
    go(page, "Table")
    expect(page.locator("#total-bet")).to_have_text("510.00")


@pytest.mark.both_ways
def test_a_whole_shoe_by_keyboard(visit, server, cli, tmp_path):
    page = visit(size=PHONE, reduced_motion="reduce")
    token = sit(page, rules="standard")
    skip_pauses(page)
    skip_shading(page)
    page.locator("#cut-at").press("Home")
    page.locator("#cut-here").press("Enter")
    expect(page.locator("#news")).to_contain_text("burn card")
    expect(page.locator("[data-bet=banker]")).to_be_enabled()
    coups, expected = coups_of(server, token, page), 1000

    for number, coup in enumerate(coups, 1):
        if coup is coups[-1]:
            page.clock.install()  # to see what a minute does to the end of the shoe
            skip_pauses(page)
        page.keyboard.type("rd" if number > 1 else "bd")
        shown = page.evaluate(BANKERS_CARDS_ONCE_SETTLED, number)
        assert shown == list(map(str, coup.banker.cards)), number
        expected += baccarat.settle(coup, "banker", 5).net
    expect(page.locator("#deal")).to_have_text("Next shoe")
    roads = baccarat.build_roads(coups)
    page.set_viewport_size({"width": DESK[0], "height": DESK[1]})  # which shows every road
    assert amount(page.inner_text("#balance")) == expected
    for name in ROADS:
        expect(page.locator(f"#board .{name} .mark")).to_have_count(len(getattr(roads, name)))
    expect(page.locator("#spoken")).to_contain_text("The cut card is out")
    expect(page.locator("#news")).to_contain_text("last coup of shoe 1")

    page.clock.fast_forward(60_000)
    assert shown_cards(page, "player") == list(map(str, coups[-1].player.cards))
    page.keyboard.press("d")
    page.click("#cut-hash")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download shoe 1").click()
    download.value.save_as(tmp_path / "shoe.txt")
    kept = page.inner_text(".shoes code").split()[-1]
    assert cli("verify", tmp_path / "shoe.txt", "--hash", kept).status == 0


def test_two_players_squeeze_and_one_reloads_in_mid_coup(visit, server):
    host = visit()
    token = sit(host, "<i>Mei</i>", "standard", "big")
    friend = visit(f"/t/{token}", PHONE, has_touch=True)
    sit(friend, "Jonas")
    go_fast(host)
    go_fast(friend)
    host.click("[data-bet=banker]")
    friend.tap("[data-bet=player]")
    expect(friend.locator(".seat:not(.mine)").first).to_contain_text("<i>Mei</i>")
    expect(friend.locator(".seat:not(.mine)").first).to_contain_text("Banker 5")
    host.click("#deal")
    expect(friend.locator("#deal")).to_have_text(re.compile(r"Ready · \d+"))
    friend.tap("#deal")

    expect(host.locator("#squeeze-text")).to_contain_text("Jonas is squeezing Player's cards")
    friend.reload()
    expect(friend.locator("#turn")).to_be_visible()
    check_access(friend)
    assert overflow(friend) == [0, 0]
    coup = coups_of(server, token)[0]
    box = friend.locator("#squeeze-cards .card").first.bounding_box()
    y = box["y"] + box["height"] / 2
    friend.mouse.move(box["x"] + 2, y)
    friend.mouse.down()
    friend.mouse.move(box["x"] + box["width"] / 2, y)
    expect(host.locator("#squeeze-cards [clip-path]")).to_have_count(1)
    flap = "#squeeze-cards [clip-path] > g:last-child path"
    assert (host.locator(flap).count(), friend.locator(flap).count() > 0) == (0, True)
    friend.mouse.move(box["x"] + box["width"], y)
    friend.mouse.up()
    expect(host.locator(".hand.player .slot").first).to_have_attribute(
        "data-card", str(coup.cards[0])
    )
    assert shown_cards(host, "banker") == ["null", "null"]

    third_cards = [
        page for page, hand in ((friend, coup.player), (host, coup.banker)) if hand.cards[2:]
    ]
    for page in (friend, host, *third_cards):
        expect(page.locator("#turn")).to_be_focused()
        face_up = page.locator(".hand .slot:not([data-card=null])")
        before = face_up.count()
        page.keyboard.press("s")
        expect(face_up).not_to_have_count(before)
    for page in (host, friend):
        expect(page.locator("#verdict")).to_contain_text(baccarat.explain(coup)[-1])
    owed = "0.25" if coup.winner == "banker" else "0.00"
    expect(host.locator("#owed")).to_have_text(owed)


def test_a_spectator_is_offered_only_a_seat_and_only_if_one_is_free(visit, server):
    token = server.open_table(rules="standard")
    players = [server.sit(token) for _ in range(7)]
    page = visit(f"/t/{token}")
    expect(page.locator("#lobby-intro")).to_contain_text("Every seat is taken")
    expect(page.locator("#lobby-sit")).to_be_hidden()
    page.get_by_role("button", name="Just watch").click()
    for control in ("#deal", "#cut-at", "[data-bet=banker]"):
        expect(page.locator(control)).to_be_disabled()
    players[0].do("leave")
    page.locator("#deal", has_text="Take a seat").click()
    sit(page)
    expect(page.locator("#cut-here")).to_be_visible()
    expect(page.locator("[data-bet=banker]")).to_be_enabled()


def test_a_player_who_is_broke_is_offered_a_buy_in(visit, server):
    never = {"label": "Never", "lines": [{"winner": "tie", "margin": 1, "pays": "1:1"}]}
    page = visit(f"/t/{server.open_table(rules='standard', side_bet=never)}")
    sit(page)
    go_fast(page)
    page.keyboard.press("5")
    page.click("#side-bets-toggle")
    page.dblclick("[data-bet=never]")
    page.click("#deal")
    page.get_by_role("button", name="Buy in again").dblclick()
    expect(page.locator("#balance")).to_have_text("1,000.00")
    expect(page.locator("#deal")).to_have_text("Watch a coup")
    expect(page.locator("#deal")).to_be_enabled()
    expect(page.locator("#shoe-facts")).to_contain_text("Coup 1 ")


@pytest.mark.both_ways
def test_two_tabs_play_one_seat(visit):
    page = visit()
    sit(page)
    go_fast(page)
    other = page.context.new_page()
    other.goto(page.url)
    page.click("[data-bet=banker]")
    expect(other.locator("#total-bet")).to_have_text("5.00")
    other.click("[data-bet=tie]")
    expect(page.locator("#total-bet")).to_have_text("10.00")
    other.click("#deal")
    for tab in (page, other):
        expect(tab.locator("#board .bead_plate .mark")).to_have_count(1)
        expect(tab.locator("#deal")).to_have_text("Watch a coup")
    assert page.inner_text("#balance") == other.inner_text("#balance")


def test_over_plain_http_a_bet_outlives_the_server(visit, tmp_path):
    with Server(tmp_path / "a.db") as server:
        server.kill()
        server.options = "--public-url", f"http://table.test:{server.port}"
        server.start()
        page = visit(base=server.options[1])
        assert not page.evaluate("isSecureContext")
        sit(page)
        page.click("[data-bet=tie]")
        page.get_by_role("button", name="Invite", exact=True).click()
        expect(page.get_by_role("textbox", name="Link")).to_have_value(page.url)
        expect(page.locator(".qr")).not_to_have_js_property("naturalWidth", 0)
        page.keyboard.press("Escape")
        server.kill()
        expect(page.locator("#trouble")).to_contain_text("connection to the server is lost")
        server.start()
        expect(page.locator("#trouble")).to_be_empty()
        expect(page.locator(".seat.mine")).to_contain_text("Tie 5")
