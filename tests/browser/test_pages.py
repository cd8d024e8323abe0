import pytest
from browser.checks import DESK, PHONE, check_access, overflow
from playwright.sync_api import expect

import baccarat

SLOW = {"timeout": 110_000}  # the first run of the lab may have to compile


@pytest.mark.parametrize("size", [DESK, PHONE])
@pytest.mark.parametrize(
    ("path", "ready"),
    [
        ("/learn", ".quiz-answers button"),
        ("/train", ".quiz-answers button"),
        ("/odds", "#priced table"),
        ("/lab", "#bet option"),
        ("/backup", "#holdings dd"),
    ],
)
def test_each_page_fits_and_is_accessible(visit, path, ready, size):
    page = visit(path, size, reduced_motion="reduce")
    expect(page.locator(ready).first).to_be_attached()
    assert overflow(page)[0] == 0
    check_access(page)


@pytest.mark.both_ways
def test_the_odds_move_and_a_side_bet_reaches_a_table(visit, way, tmp_path):
    rules, banker_edge = ("harbour", "0.597%") if way == "served" else ("ez", "1.018%")
    page = visit(f"/odds?rules={rules}")
    expect(page.locator("#edges")).to_contain_text(banker_edge)
    page.select_option("#decks", "1")
    page.locator("h1").click()
    page.keyboard.type("9999")
    edge = baccarat.price(decks=1, seen="9 9 9 9").bets["player"].house_edge
    expect(page.locator("#edges")).to_contain_text(f"{float(edge):.3%}")
    page.reload()
    expect(page.locator("#edges")).to_contain_text(f"{float(edge):.3%}")
    page.keyboard.press("9")
    expect(page.locator("#toast")).to_contain_text("holds only 4")
    page.click("#refill")
    page.check("#compare")
    expect(page.locator("#edges")).to_contain_text("Dragon 7")
    page.fill("#label", 'Close "call"')
    page.locator(".pays").first.fill("lots")
    expect(page.locator("#design-error")).to_contain_text("not a payout")
    page.locator(".pays").first.fill("6:1")
    page.reload()
    expect(page.locator("#priced")).to_contain_text("6:1")
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as(tmp_path / "bet.toml")
    expect(page.locator("#priced")).to_contain_text(
        str(baccarat.price(tmp_path / "bet.toml").bets["close-call"].house_edge)
    )
    page.click("#open-table")
    expect(page.locator("[data-bet=close-call]")).to_contain_text('Close "call"')


def test_a_link_repeats_a_run_of_the_lab(visit):
    page = visit(
        "/lab?rules=ez&bet=dragon-7&system=flat&count=0,0,0,-1,-1,-1,-1,2,2,0&trigger=4&sessions=300&seed=5",
        PHONE,
    )
    run = baccarat.simulate(
        "ez",
        seed=5,
        systems="flat",
        bets="d7",
        sessions=300,
        count="0,0,0,-1,-1,-1,-1,2,2,0",
        trigger=4,
    )
    expect(page.locator("#results")).to_contain_text(run.systems["flat"].verdict, **SLOW)
    assert overflow(page)[0] == 0
    check_access(page)
    page.fill("[name=sessions]", "400000")
    page.click("#run")
    page.click("#cancel")
    expect(page.locator("#status")).to_have_text("Cancelled.")
    page.fill("[name=sessions]", "400001")
    page.click("#run")
    expect(page.locator("#status")).to_contain_text("limited to 200,000,000")


def test_each_page_says_when_the_server_is_gone(visit, own_server):
    actions = {"/learn": "#next-card", "/train": "#test", "/odds": "#refill", "/lab": "#run"}
    pages = {path: visit(path, base=own_server.url) for path in actions}
    for page in pages.values():
        page.wait_for_load_state("networkidle")
    own_server.kill()
    for path, page in pages.items():
        page.click(actions[path])
        expect(page.locator("body")).to_contain_text("cannot be reached")


def test_the_lab_takes_no_file(server):
    refusal = server.http.post("/api/lab", json={"seed": "1", "systems": ["examples/ask_road.py"]})
    assert "Unknown system" in refusal.json()["detail"]
