"""Things that a player does on the table page."""

import json
import re
from decimal import Decimal

from browser.app import kept
from playwright.sync_api import expect

import baccarat


def sit(page, name="", rules=None, style=None):
    for field, value in (("rules", rules), ("style", style)):
        if value:
            page.check(f"[name={field}][value={value}]")
    page.fill("#lobby-name", name)
    page.click("#lobby-sit")
    expect(page.locator(".seat.mine")).to_be_visible()
    return re.split("[/=]", page.url)[-1]


def from_menu(page, name):
    page.get_by_role("button", name="Menu").click()
    page.locator("dialog[open]").get_by_role("button", name=name).click()
    return page.locator("dialog[open]")


def go_fast(page):
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Fast pace").check()
    page.get_by_label("Sound").check()
    page.keyboard.press("Escape")


def skip_pauses(page):
    """The dealer's, until the page is next loaded. Longer timers, such as the heartbeat, stay."""
    page.evaluate(
        """() => {
        const later = setTimeout;
        window.setTimeout = (act, ms) => later(act, ms < 2000 ? 0 : ms);
    }"""
    )


def skip_shading(page):
    """Shadows and gradients move nothing, and painting them takes much of a long test's time."""
    page.evaluate(
        """() => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(`*, ::before, ::after { filter: none !important;
            box-shadow: none !important; background-image: none !important }`);
        document.adoptedStyleSheets = [sheet];
    }"""
    )


def other_tab(server, page, token):
    """A client in the page's own seat."""
    return server.visit(token, json.loads(page.evaluate("localStorage['baccarat.key']")))


def end_shoe(page):
    from_menu(page, "End this shoe").get_by_role("button", name="End it now").click()


def amount(text):
    return Decimal(text.replace(",", "").replace("\u2212", "-"))


def coups_of(server, token, page=None):
    """All of the shoe in play, by its stored seed. The app stores that in the `page`."""
    in_app = page and kept(page).get(f"table.1.{token}")
    state = in_app["state"] if in_app else server.stored_state(token)
    return list(baccarat.new_shoe(seed=int(state["seed"]), cut=state["cut"]).coups())


def watch_until(server, token, player, wanted, after=0):
    """Deal, with no bets, up to a coup of the kind wanted. Gives that coup."""
    while True:
        coups, dealt = coups_of(server, token), player.catch_up().state["shoe"]["coups"]
        if dealt >= after and wanted(coups[dealt]) and dealt < len(coups) - 3:
            return coups[dealt]
        player.do("ready")
