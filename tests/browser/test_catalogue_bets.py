"""A catalogue bet on cards, from the lobby to the score card; and the lesson's chances."""

import re

from browser.checks import PHONE, check_access
from browser.table import from_menu, sit
from playwright.sync_api import expect

ENDLESS_PRICING = """() => {
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (request) {
    if (JSON.parse(request.asked).query?.bet) window.pricesAsked = true;
    else post.call(this, request);
  };
}"""


def test_lucky_nines_is_played_scored_and_priced_afterwards(visit_app):
    page = visit_app("/", PHONE, reduced_motion="reduce")
    page.get_by_text("Add side bets").click()
    page.check("[value=lucky-nines]")
    page.press("[value=dragon-7]", "Space")
    page.press("[name=rules][value=ez]", "Space")
    expect(page.locator("[value=dragon-7]")).to_be_hidden()  # EZ has it
    expect(page.locator(".bet-catalogue > p")).to_have_text("1 side bet added.")
    check_access(page)
    sit(page)
    page.click("#side-bets-toggle")
    page.click("[data-bet=lucky-nines]")
    page.click("#deal")
    expect(page.locator("#side-bets-money")).to_have_text(re.compile("^[+\u2212]"))
    expect(from_menu(page, "Payouts and odds").locator("tbody tr").last).to_contain_text("8.27%")
    page.keyboard.press("Escape")
    expect(from_menu(page, "History")).to_contain_text("Expected result\u22120.41")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Score card").click()
    expect(page.locator("#prompt")).to_have_text("Coup 1")
    page.click("#open-details")
    page.get_by_role("button", name="Add side bets").click()
    page.check("[value=lucky-nines]")
    page.get_by_role("button", name="Add to this shoe").click()
    page.select_option("#bet", "lucky-nines")
    page.fill("#stake", "10")
    page.click("#by-cards")
    page.keyboard.type("d9kk7" + "9kk7" * 2)
    page.click("#settle")
    expect(page.locator("dialog[open]")).to_contain_text("Lucky Nines needs the suit of the 9.")
    expect(page.get_by_role("button", name="For the rest")).to_have_count(0)  # neither has lost
    expect(page.locator("#my-result")).to_contain_text("+40.00 to +60.00")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Learn").click()
    for rank in "9kk7":
        page.click(f'#keys [data-key="{rank}"]')
    expect(page.locator("#chances tbody tr").nth(4)).to_contain_text("to Banker100%0%0%")


def test_play_goes_on_while_a_price_never_comes(visit_app):
    page = visit_app("/", reduced_motion="reduce")
    page.evaluate(ENDLESS_PRICING)
    page.get_by_text("Add side bets").click()
    page.check("[value=lucky-nines]")
    sit(page)
    expect(from_menu(page, "Payouts and odds").locator("tbody tr").last).to_contain_text(
        "Calculating…"
    )
    page.wait_for_function("() => window.pricesAsked")
    page.keyboard.press("Escape")
    page.click("[data-bet=banker]")
    page.click("#deal")
    expect(page.locator("#verdict")).to_contain_text("You")
