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
        ("/lab", "#bet option"),
        ("/backup", "#holdings dd"),
    ],
)
def test_each_page_fits_and_is_accessible(visit, path, ready, size):
    page = visit(path, size, reduced_motion="reduce")
    expect(page.locator(ready).first).to_be_attached()
    assert overflow(page)[0] == 0
    check_access(page)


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
    nine = "#keys [data-key='9']"
    actions = {"/learn": "#next-card", "/train": "#test", "/odds": nine, "/lab": "#run"}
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
