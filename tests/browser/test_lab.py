import json
import signal
import tomllib

from browser.checks import PHONE, check_access, overflow
from playwright.sync_api import expect

import baccarat

LAPTOP = 1366, 650
SLOW = {"timeout": 60_000}
TAGS = "0,0,0,-1,-1,-1,-1,2,2,0"
COUNT = {"seed": 5, "systems": "flat", "bets": "d7", "sessions": 300, "count": TAGS}
COUNT_LINK = f"/lab?rules=ez&bet=dragon-7&system=flat&count={TAGS}&sessions=300&seed=5"


def find_counts_quickly(page):
    """From a few shoes. test_pseudo_odds.py has the server find one in full."""
    line = json.dumps(
        {"count": baccarat.derive_count("dragon-7", "ez", shoes=500, workers=1).to_dict()}
    )
    page.route("**/api/lab/count", lambda route: route.fulfill(body=line + "\n"))


def test_a_system_is_built_read_back_watched_run_saved_and_shared(visit):
    page = visit("/lab?rules=standard", LAPTOP, reduced_motion="reduce")
    page.check("[name=own]")
    page.uncheck("[value=martingale]")
    page.dblclick("#add-pattern")
    expect(page.locator(".pattern")).to_have_count(2)
    page.locator(".pattern input").last.press_sequentially("ppx")
    expect(page.locator("#own-words")).to_contain_text("B for Banker and P for Player, not 'ppx'")
    page.keyboard.press("Backspace")
    page.fill("[name=name]", "<b>Mine</b>")
    page.fill("[name=ahead]", "lots")
    expect(page.locator("#own-words")).to_contain_text("Units won: This should be a number")
    for name, value in {
        "ahead": "6",
        "goal": "100",
        "stop_loss": "150",
        "sessions": "1,000",
    }.items():
        page.fill(f"[name={name}]", value)
    words = (
        "After BBB, bet on Player. After PP, bet on Banker. Otherwise sit out. Stake these units"
    )
    expect(page.locator("#own-words")).to_contain_text(words)

    page.click("#watch")
    page.locator("#watch-coup").fill("30")
    expect(page.locator("#board .counts .all")).to_have_text("Coups 30")
    expect(page.locator("#watch-rows tbody tr")).to_have_count(30)
    with page.expect_download() as download:
        page.click("#save-file")
    system = tomllib.loads(download.value.path().read_text("utf-8"))

    page.click("#run")
    expect(page.locator("#results h2")).to_have_text(["<b>Mine</b>", "Flat"], **SLOW)
    expect(page.locator("#summary")).to_be_in_viewport()
    seed = int(page.url.rpartition("seed=")[2])
    session = baccarat.Session(goal=100, stop_loss=150)
    (found,) = baccarat.simulate(
        systems=system, session=session, sessions=1000, seed=seed
    ).systems.values()
    mine = page.locator("#results > *").first
    expect(mine).to_contain_text(found.verdict)
    expect(mine).to_contain_text(f"{found.reached_goal:.1%} of sessions reached the win goal")
    expect(mine).to_contain_text(f"{found.stopped:.1%} of sessions hit the stop-loss")
    check_access(page)

    friend = visit("/lab" + page.locator("#summary a").get_attribute("href"), PHONE)
    expect(friend.locator("#results")).to_contain_text(found.verdict, **SLOW)
    assert overflow(friend)[0] == 0
    friend.set_input_files(
        "#file", {"name": "a.toml", "mimeType": "text/plain", "buffer": b"[stake]\nline = [2, 5]"}
    )
    expect(friend.locator("#own-words")).to_contain_text(
        "Always bet on Banker. Stake the two ends of the line 2, 5"
    )
    friend.wait_for_url("**line=2-5**")
    friend.reload()
    expect(friend.locator("[name=line]")).to_have_value("2-5")
    friend.go_back()
    expect(friend.locator("[name=name]")).to_have_value("<b>Mine</b>")

    page.goto("/lab?own=1&name=Theirs&otherwise=player")
    page.fill("[name=wait]", "2")
    page.goto("/lab")
    page.check("[name=own]")
    expect(page.locator("[name=name]")).to_have_value("<b>Mine</b>")


def test_the_system_last_changed_is_kept_through_back_and_a_second_tab(visit):
    def name_kept():
        fresh = page.context.new_page()
        fresh.goto("/lab")
        fresh.check("[name=own]")
        return fresh.input_value("[name=name]")

    page = visit("/lab?rules=standard")
    idle = page.context.new_page()
    idle.goto("/lab")
    page.check("[name=own]")
    page.fill("[name=name]", "Mine")
    file = {"name": "a.toml", "mimeType": "text/plain", "buffer": b"name = 'Loaded'"}
    page.set_input_files("#file", file)
    page.wait_for_url("**name=Loaded**")
    page.go_back()
    expect(page.locator("[name=name]")).to_have_value("Mine")
    assert name_kept() == "Mine"

    idle.check("[name=own]")
    expect(idle.locator("[name=name]")).to_have_value("Mine")
    idle.fill("[name=name]", "Second tab")
    page.reload()
    expect(page.locator("[name=name]")).to_have_value("Mine")
    page.fill("[name=name]", "Latest")
    assert (name_kept(), idle.input_value("[name=name]")) == ("Latest", "Second tab")


def test_a_count_says_what_it_bet_and_a_blank_trigger_stays_blank(visit):
    page = visit(COUNT_LINK, PHONE)
    run = baccarat.simulate("ez", **COUNT, trigger=0)
    expect(page.locator("#results")).to_contain_text(run.systems["flat"].verdict, **SLOW)
    bet = run.bets["dragon-7"]
    expect(page.locator("#summary")).to_contain_text(f"0 or more on {bet.share:.2%} of coups")
    expect(page.locator("#summary")).to_contain_text(f"advantage of {abs(bet.house_edge):.2%}")
    page.fill("[name=trigger]", "900")
    page.click("#run")
    expect(page.locator("#summary")).to_contain_text("never reached 900", **SLOW)


def test_progress_and_errors_are_in_sight_and_the_summary_is_of_the_run(visit, server):
    page = visit("/lab?rules=nowhere&system=flat&side=follow&bet=tie&seed=1", LAPTOP)
    status = page.locator("#status")
    expect(status).to_contain_text("no rule set 'nowhere'")
    page.select_option("#rules", "standard")
    page.fill("[name=sessions]", "10k")
    page.click("#run")
    expect(status).to_contain_text("Number of sessions: Enter a whole number")
    page.fill("[name=sessions]", "400000")
    page.click("#run")
    expect(page.locator("#progress")).to_be_in_viewport()
    page.wait_for_url("**sessions=400000**seed=*")
    page.click("#cancel")
    expect(status).to_have_text("Cancelled.")
    assert "seed" not in page.url  # which a reload would run
    page.click("#run")
    expect(status).to_have_text("Dealing…", **SLOW)
    server.signal_children(signal.SIGSTOP)  # so that it cannot finish meanwhile
    try:
        page.select_option("#rules", "ez")
        page.fill("[name=sessions]", "400001")
        page.click("#run")  # which is refused, and so leaves the other running
        expect(status).to_contain_text("limited to 200,000,000")
        expect(status).to_be_in_viewport()
    finally:
        server.signal_children(signal.SIGCONT)
    expect(page.locator("#summary")).to_contain_text("1.24% on Player, 1.06% on Banker", **SLOW)
    expect(page.locator("#summary")).not_to_contain_text("Tie")


def test_saved_shoes_are_replayed_and_a_count_is_found(visit):
    page = visit("/lab?rules=ez&bet=dragon-7&system=martingale", PHONE, reduced_motion="reduce")
    page.click("#counting summary")
    page.fill("[name=risk]", "200")
    page.press("[name=risk]", "Enter")
    expect(page.locator("#status")).to_contain_text("A risk of ruin is above 0")
    find_counts_quickly(page)
    page.click("#find-count")
    expect(page.locator("#derived .tags dd")).to_have_count(10)
    tags = page.locator("#derived .tags dd").all_inner_texts()
    page.unroute_all()
    page.fill("[name=sessions]", "50")
    page.fill("[name=bankroll]", "5000")
    page.wait_for_url("**bankroll=5000**")
    page.reload()
    expect(page.locator("#derived .tags dd")).to_have_text(tags)
    expect(page.locator("#derived h2")).to_have_text("A count for Dragon 7")
    page.set_viewport_size({"width": 320, "height": 568})
    clipped = "cells => cells.filter(cell => cell.scrollWidth > cell.clientWidth).length"
    assert page.locator("#derived :is(.tags, .tags dt, .scroll)").evaluate_all(clipped) == 0
    assert overflow(page)[0] == 0
    check_access(page)
    page.dblclick("#use-count")
    expect(page.locator("#results h2")).to_have_text("Flat", **SLOW)
    page.go_back()
    expect(page.locator("[value=martingale]")).to_be_checked()
    page.select_option("#bet", "player")
    page.click("#replay")
    expect(page.locator("#status")).to_contain_text("no saved shoes")
    shoe = {
        "name": "Friday",
        "coups": [{"winner": side} for side in ("banker", "banker", "player")],
    }
    page.evaluate("shoe => localStorage.setItem('baccarat.card.1.1', shoe)", json.dumps(shoe))
    page.click("#replay")
    expect(page.locator("#summary td")).to_have_text(["Friday", "+10.00"])
    page.click("#summary td button")
    page.locator("#watch-coup").fill("3")
    expect(page.locator("#watch-said")).to_contain_text("bet 40.00 on Player. Result: +40.00.")
    assert page.locator("#watch-rows .scroll").evaluate_all(clipped) == 0
