"""Nothing overlaps, is clipped or is out of reach, on any screen, however full the table."""

from pathlib import Path

import pytest
from browser.checks import check_access
from browser.table import from_menu, other_tab, sit, skip_pauses, skip_shading, watch_until
from live import Server
from playwright.sync_api import expect

SIZES = [(390, 720), (320, 568), (750, 342), (1280, 800)]
OTHER_SIZES = [(360, 640), (768, 1024), (667, 331), (1024, 600), (1024, 640), (1280, 720)]
GEOMETRY = Path(__file__).with_name("geometry.js").read_text("utf-8")
THIRTY = 'format = 1\nname = "Thirty"\nextends = "ez"\n' + "".join(
    f'[bets.extra-{n}]\nlabel = "{"Super Lucky Seven Dragon"[: 5 + n]} {n}"\n'
    f'lines = [{{ margin = {n % 9 + 1}, pays = "{n + 2}:1" }}]\n'
    for n in range(26)
)
LARGE = {"name": "The longest name that a table may have!!", "buy_in": "1000000", "minimum": "100"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("layout")
    (folder / "thirty.toml").write_text(THIRTY)
    with Server(folder / "a.db", "--rules", folder / "thirty.toml") as running:
        yield running


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))")


def check(page, part="#room", sizes=SIZES):
    """It starts at the present size, if that is one of them, which spares a layout."""
    found, present = [], (page.viewport_size["width"], page.viewport_size["height"])
    for width, height in sorted(sizes, key=lambda size: size != present):
        resize(page, width, height)
        found += [f"{width}×{height}: {each}" for each in page.eval_on_selector(part, GEOMETRY)]
    assert not found, "\n".join(found)


def side(page, selector, dimension="height"):
    return page.locator(selector).last.bounding_box()[dimension]


def test_the_check_itself_finds_faults(visit):
    page = visit(reduced_motion="reduce")
    skip_shading(page)
    sit(page)
    for selector, style, fault in (
        ("#total-bet", "translate: -30px", "overlap"),
        ("#deal", "translate: 0 90px", "out of reach"),
        ("#shoe-facts", "translate: -90px", "clipped"),
        ("[data-bet=tie] .spot-label", "white-space: nowrap; font-size: 130px", "spills"),
    ):
        restyle = "(element, style) => element.style.cssText = style"
        page.locator(selector).evaluate(restyle, style)
        with pytest.raises(AssertionError, match=fault):
            check(page, sizes=SIZES[:1])
        page.locator(selector).evaluate(restyle, "")


@pytest.mark.parametrize(
    ("rules", "friends", "chosen"),
    [("standard", 0, {}), ("no-commission", 3, {}), ("standard", 6, LARGE), ("thirty", 13, LARGE)],
)
def test_a_coup_from_the_cut_to_the_standings(visit, server, rules, friends, chosen):
    token = server.open_table(rules=rules, style="big", clock=300, **chosen)
    others = [server.sit(token, f"Wolfgang-Wilhelm {n}") for n in range(friends)]
    page = visit(f"/t/{token}", SIZES[0], reduced_motion="reduce")
    skip_shading(page)
    check(page, "#lobby")
    sit(page, "Maximiliane Musterma")
    check(page)

    me = other_tab(server, page, token)
    for other in others:
        other.do("sit-out")
    page.goto("about:blank")  # or it would draw every coup
    watch_until(server, token, me, lambda c: len(c.cards) == 6 and c.winner == "banker", after=40)
    page.goto(f"/t/{token}")
    skip_shading(page)
    skip_pauses(page)
    bets = [bet["name"] for bet in me.table["setup"]["rules"]["bets"]]
    stake = "30000" if chosen else "55"
    for other in others[:-1]:
        other.do("bets", bets={"banker": "100" if chosen else "5", "tie": "100", bets[-1]: "100"})
    me.do("bets", bets=dict.fromkeys(bets, stake))
    expect(page.locator("[data-bet=tie] .chip-stack")).to_be_visible()
    check(page, sizes=SIZES + OTHER_SIZES)
    for size in SIZES:
        resize(page, *size)
        if closed := page.locator(".side-bets").is_hidden():
            page.click("#side-bets-toggle")
        expect(page.locator(".side-bets .spot").last).to_be_visible()
        check(page, sizes=[size])
        if closed:
            page.click("#side-bets-toggle")

    for player in (*others[:-1], me):
        player.do("ready")
    expect(page.locator("#turn")).to_be_visible()
    check(page)
    while me.catch_up().state["turn"]:
        me.do("turn")
    expect(page.locator("#verdict")).to_contain_text("You ")
    check(page, sizes=SIZES + OTHER_SIZES)
    check_access(page)

    alike_at_any_table = () if friends else ("Invite", "Check a")
    for name in ("Seats and bets", "History", "Payouts and odds", "Leave the", *alike_at_any_table):
        expect(from_menu(page, name)).not_to_have_attribute("data-name", "menu")
        check(page, "dialog[open]")
        page.keyboard.press("Escape")

    for other in others:
        other.do("leave")
    me.do("new-shoe")
    expect(page.locator("#deal")).to_have_text("Next shoe")
    expect(page.locator("#shoe-end li")).to_have_count(max(friends, 1))
    check(page)
    if friends in (0, 13):  # the shortest list, and one that scrolls
        check_access(page)


def test_what_matters_most_is_large_on_a_phone(visit, server):
    token = server.open_table(rules="standard")
    friend = server.sit(token)
    watch_until(server, token, friend, lambda coup: len(coup.cards) == 6, after=40)
    friend.do("ready")
    page = visit(f"/t/{token}", SIZES[0], reduced_motion="reduce")
    sit(page)
    assert side(page, ".hand.banker .slot:first-child .card") >= 85
    third = page.locator(".hand.banker .card").last.bounding_box()
    assert third["width"] > third["height"]
    assert side(page, "[data-bet=banker]") >= 90
    assert side(page, "#board .big_road .road-window") / 6 >= 20
    page.click("#all-roads")
    for width, height in SIZES[:3]:
        check(page, "dialog[open]", [(width, height)])
        for road in ("big_eye_boy", "small_road", "cockroach_pig"):
            assert side(page, f"dialog .{road} .road-window") / 6 >= 13
    check_access(page)
