import pytest
from browser.checks import DESK, PHONE, check_access, overflow
from playwright.sync_api import expect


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
