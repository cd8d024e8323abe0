"""Things that a user of the offline app does."""

from playwright.sync_api import expect


def install(page, host):
    page.goto(host.address("/backup"))
    expect(page.locator("#app-standing")).to_contain_text("works with no network", timeout=60_000)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def go(page, title):
    page.get_by_role("navigation").get_by_role("link", name=title, exact=True).click()
    page.wait_for_load_state()


def kept(page):
    """All that the browser stores, by its names."""
    entries = page.evaluate("Object.entries(localStorage).map(([k, v]) => [k, JSON.parse(v)])")
    return {name.removeprefix("baccarat."): value for name, value in entries}
