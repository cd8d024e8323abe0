import re

import pytest
from browser.checks import DESK, PHONE, check_access, overflow
from playwright.sync_api import expect
from support import ROOT

import baccarat


def beads(page):
    return page.locator("#board .bead_plate .mark")


def test_results_are_entered_corrected_and_kept(visit):
    page = visit("/scoreboard")
    page.keyboard.type("bbb1pptbp")
    expect(beads(page)).to_have_text(list("BBBPPTBP"))
    page.get_by_role("button", name="Coup 2:").click()
    page.get_by_role("button", name="Correct").click()
    page.keyboard.press("t")
    page.get_by_role("button", name="Coup 1:").click()
    check_access(page)
    page.get_by_role("button", name="Insert before").click()
    page.keyboard.press("p")
    page.get_by_role("button", name="Coup 9:").click()
    page.get_by_role("button", name="Remove").click()
    expect(beads(page)).to_have_text(list("PBTBPPTB"))
    page.keyboard.type("uuu")
    page.reload()
    expect(beads(page)).to_have_text(list("BBBPPTBP"))
    page.locator(".big_eye_boy .mark").first.hover(force=True)
    expect(page.locator("#why")).to_contain_text("exactly 1 long, and it was 3. So it is red.")
    expect(page.locator(".big_road .lit")).to_have_count(3)
    expect(beads(visit("/scoreboard"))).to_have_count(0)  # another browser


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
    own_server.kill()
    page.keyboard.type("bpb")
    expect(page.locator("#trouble")).to_contain_text("results are saved here")
    own_server.start()
    expect(beads(page)).to_have_text(list("BPB"))


@pytest.mark.parametrize("size", [DESK, PHONE])
def test_import_export_and_print(visit, tmp_path, size):
    page = visit("/scoreboard", size)
    page.click("#open-import")
    page.get_by_label("Paste a history").fill("1 2 1 1 3")
    expect(page.locator("dialog")).to_contain_text("ambiguous")
    page.get_by_label("Or choose a file").set_input_files(ROOT / "examples" / "friday.csv")
    expect(page.locator("dialog")).to_contain_text("2 shoes, 24 coups")
    check_access(page)
    page.get_by_role("button", name="Save these shoes").click()
    expect(page.get_by_role("button", name=re.compile("Coup 5: .*fault"))).to_be_attached()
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


def test_a_double_tap_on_save_presses_nothing_beneath(visit):
    page = visit("/scoreboard", PHONE)
    page.click("#open-import")
    page.get_by_label("Paste a history").fill("BBP")
    page.evaluate(
        "pressed = []; document.body.addEventListener('click', (e) => pressed.push(e.detail))"
    )
    page.get_by_role("button", name="Save as a new shoe").dblclick()
    expect(page.get_by_role("button", name=re.compile("Coup 3: Player"))).to_be_attached()
    assert page.evaluate("pressed") == [1]
