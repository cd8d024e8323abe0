"""Text is for people: no label or sentence changes what a page does."""

from browser.table import go_fast, sit
from live import Server
from playwright.sync_api import expect

AWKWARD_LABELS = """
format = 1
name = "Awkward"
extends = "no-commission"

[bets.banker]
label = "Bonus less"

[bets.free]
label = "commission"
lines = [{ winner = ["player", "banker", "tie"], pays = "1:1" }]

[bets.taxed]
label = "Sure {stake}"
commission = "5%"
lines = [{ winner = ["player", "banker", "tie"], pays = "1:1" }]
"""


def test_a_label_changes_nothing_but_the_name(visit, tmp_path):
    (rules := tmp_path / "awkward.toml").write_text(AWKWARD_LABELS)
    with Server(tmp_path / "a.db", "--rules", rules) as server:
        page = visit(base=server.url)
        sit(page)
        go_fast(page)
        expect(page.locator("[data-bet=banker] small:not(.spot-edge)")).to_have_text("1:1")
        expect(page.locator("#main-bets > small")).to_have_text(
            "Bonus less: A win with 6 pays 0.5:1"
        )
        page.click("#side-bets-toggle")
        page.click("[data-bet=free]")
        page.click("[data-bet=taxed]")
        expect(page.locator("#spoken")).to_contain_text("5.00 on commission. 5.00 on Sure {stake}.")
        page.click("#deal")
        expect(page.locator("#news")).to_have_text(
            "That is after 0.25 commission. commission wins 5.00."
        )
        expect(page.locator("#spoken")).to_contain_text("Sure {stake} bet of 5.00 wins 4.75 after")
        expect(page.locator("#spoken")).to_contain_text("commission bet of 5.00 wins")
        page.get_by_role("button", name="Payouts and odds").click()
        noted = page.locator("dialog tr", has_text="Pays 1:1").locator("strong")
        expect(noted).to_have_text(["Sure {stake}"])


def test_a_drill_is_answered_by_id_whatever_its_choices_are_called(visit):
    def reword(route):
        posed = route.fetch().json()
        for step in posed["steps"]:
            for option in step["options"]:
                option["text"] = option["text"][::-1]
        route.fulfill(json=posed)

    page = visit("/train?rules=standard")
    page.wait_for_selector(".quiz-answers:not([aria-busy])")
    page.route("**/api/drills/pose", reword)
    page.select_option("#drill", "draws")
    page.click("#test")  # for a question that is posed anew
    for answer, choice in (
        (lambda: page.get_by_role("button", name="sdnatS", exact=True).click(), "stands"),
        (lambda: page.keyboard.press("d"), "draws"),
    ):
        expect(page.get_by_role("button", name="swarD", exact=True)).to_be_enabled()
        with page.expect_response("**/api/drills/mark") as marked:
            answer()
        assert marked.value.request.post_data_json["choice"] == choice
        right = marked.value.json()["choice"] == choice
        expect(page.locator(".said")).to_contain_text("was right." if right else "The answer is")
        if not right:
            page.get_by_role("button", name="Next").click()
    page.unroute_all(behavior="ignoreErrors")
