"""Things that a player does on the table page."""

from playwright.sync_api import expect


def sit(page, name="", rules=None, style=None):
    for field, value in (("rules", rules), ("style", style)):
        if value:
            page.check(f"[name={field}][value={value}]")
    page.fill("#lobby-name", name)
    page.click("#lobby-sit")
    expect(page.locator(".seat.mine")).to_be_visible()
    return page.url.rpartition("/")[2]


def go_fast(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Fast pace").check()
    page.get_by_label("Sound").check()
    page.keyboard.press("Escape")
