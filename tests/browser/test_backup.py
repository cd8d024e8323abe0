"""One file for everything, and a store that is full or blocked."""

import json
from pathlib import Path

import pytest
from browser.app import go, kept
from browser.checks import PHONE, check_access, overflow
from browser.table import from_menu, go_fast, sit
from playwright.sync_api import expect

FILL = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++)
    try { localStorage.setItem(`${n}`, "x".repeat(size)) } catch { size /= 2 }
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError") } })"""


def backup_of(page, folder, within="main"):
    with page.expect_download() as download:
        page.locator(within).get_by_role("button", name="Download a backup").click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def restore(page, path):
    page.set_input_files("#file", path)
    return page.locator("#restored")


def beads(page):
    return page.locator("#board .bead_plate .mark")


def test_a_backup_goes_from_the_app_to_a_server_and_on_to_another_phone(
    visit_app, visit_server, tmp_path
):
    phone = visit_app(size=PHONE)
    sit(phone, "Mei", "ez")
    go_fast(phone)
    phone.keyboard.type("ttd")
    expect(phone.locator("#verdict")).to_contain_text("You")
    expect(phone.locator("#deal")).to_have_text("Watch a coup")
    balance = phone.inner_text("#balance")
    go(phone, "Score card")
    phone.keyboard.type("bbpt")
    go(phone, "Train")
    phone.select_option("#drill", "draws")
    phone.locator(".quiz-answers:not([aria-busy]) [aria-keyshortcuts=D]").click()
    expect(phone.locator(".said")).not_to_be_empty()
    go(phone, "Backup")
    expect(phone.locator("#holdings dd")).to_have_text(["1", "1", "0", "1", "0"])
    expect(phone.locator("main")).to_contain_text("seven days")
    assert overflow(phone)[0] == 0
    check_access(phone)

    laptop = visit_server("/scoreboard")
    laptop.keyboard.type("ppp")
    go(laptop, "Backup")
    path = backup_of(phone, tmp_path)
    expect(restore(laptop, path)).to_have_text("Restored. 1 shoe. 1 drill answer. 1 table.")
    expect(restore(laptop, path)).to_contain_text("here already")

    other = visit_app("/backup")
    expect(restore(other, backup_of(laptop, tmp_path))).to_contain_text("2 shoes")
    theirs, mine = kept(phone), kept(other)
    for name in (name for name in theirs if name.startswith(("card.", "training.", "settings"))):
        assert mine[name] == theirs[name]
    go(other, "Score card")
    expect(beads(other)).to_have_text(list("PPP"))
    go(other, "Table")
    expect(other.locator("#balance")).to_have_text(balance)
    expect(other.locator(".seat.mine")).to_contain_text("Mei")

    go(other, "Backup")
    other.get_by_role("button", name="Delete", exact=True).click()
    other.get_by_role("button", name="Delete the table").press("Enter")
    assert [name for name in kept(other) if name.startswith(("table.", "hashes."))] == []


def test_a_seat_on_the_server_moves_with_a_backup(visit, tmp_path):
    old, new = visit(), visit("/backup")
    sit(old, "Mei")
    go(old, "Backup")
    expect(restore(new, backup_of(old, tmp_path))).to_contain_text("Restored")
    go(new, "Table")
    expect(new.locator(".seat.mine")).to_contain_text("Mei")


def test_a_backup_of_version_1_opens_whole(visit_app):
    """The file was downloaded from the app, and is never edited. These are what it showed then."""
    page = visit_app("/backup")
    expect(restore(page, Path(__file__).with_name("backup-1.json"))).to_contain_text("Restored")
    expect(page.locator("#holdings dd")).to_have_text(["1", "20", "1", "1", "0"])
    go(page, "Score card")
    expect(page.locator("#my-result")).to_have_text("My result: +9.00 on 4 bets.")
    go(page, "Train")
    expect(page.locator("#tests")).to_contain_text("12 of 20")
    go(page, "Table")
    expect(page.locator("#balance")).to_have_text("1,010.00")
    expect(page.locator("#shoe-facts")).to_have_text("Shoe 2 · Coup 1 · 401 cards left")
    history = from_menu(page, "History")
    history.get_by_role("button", name="Earlier").click()
    expect(history).to_contain_text("You bet on 2 coups of shoe 1.")


@pytest.mark.both_ways
def test_a_full_store_is_announced_and_nothing_need_be_lost(visit, tmp_path):
    page = visit("/scoreboard", PHONE)
    page.keyboard.type("bb")
    expect(page.locator("#unsaved")).to_be_empty()
    page.evaluate(FILL)
    page.keyboard.type("pt")
    expect(page.locator("#unsaved")).to_contain_text("storage is full")
    expect(beads(page)).to_have_count(4)
    path = backup_of(page, tmp_path, "#unsaved")
    saved = json.loads(path.read_text("utf-8"))["kept"]
    assert [len(saved[name]["coups"]) for name in saved if name.startswith("card.")] == [4]

    page.locator("#unsaved").get_by_role("button", name="Close").click()
    go(page, "Backup")
    before = page.evaluate("({...localStorage})")
    expect(restore(page, path)).to_contain_text("Nothing was changed")
    assert page.evaluate("({...localStorage})") == before
    page.evaluate("localStorage.removeItem('0')")
    expect(restore(page, path)).to_contain_text("Restored. 1 shoe.")


@pytest.mark.both_ways
def test_a_blocked_store_is_announced_and_the_table_still_plays(visit):
    page = visit()
    page.add_init_script(BLOCK)
    page.reload()
    expect(page.locator("#unsaved")).to_contain_text("does not let the site store anything")
    page.locator("#unsaved").get_by_role("button", name="Close").click()
    sit(page)
    page.keyboard.type("bd")
    expect(beads(page)).to_have_count(1)


def test_the_browser_is_asked_to_protect_a_first_shoe_but_is_not_pestered(visit):
    page = visit("/scoreboard")
    page.evaluate("window.asked = 0; void (navigator.storage.persist = async () => ++asked)")
    page.keyboard.type("bbp")
    assert page.evaluate("asked") == 1
