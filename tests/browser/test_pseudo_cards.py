"""The score card, the lesson, the drills and the backup page, in a language other than English."""

import json
from pathlib import Path

from browser.checks import PHONE, escaped_words
from browser.drills import READY, hurry, kept
from playwright.sync_api import expect
from pseudo import widen

from baccarat.training.drills import DRILLS

FAULTY = """baccarat record 1
shoe
date: 2020-05-01
place: 澳門
B 9 K / K 3; bet banker 10 +3
"""


def press(page, english):
    """By key, since a click so soon after the last would be dropped as half of a double tap."""
    page.get_by_role("button", name=widen(english)).first.press("Enter")


def shows(page, selector, english):
    expect(page.locator(selector)).to_contain_text(widen(english))


def widen_digits(text):
    return "".join(chr(ord(each) + 0xFEE0) for each in text)


def open_card(visit_pseudo, *size):
    page = visit_pseudo("/scoreboard", *size)
    expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    return page


def switch(page, language):
    with page.expect_navigation():
        page.select_option("#language select", language)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_score_card_is_kept_and_mended(visit_pseudo):
    page = open_card(visit_pseudo, PHONE)
    page.click("#open-totals")
    shows(page, "dialog", "no coups")
    page.keyboard.press("Escape")
    press(page, "Details")
    page.locator("dialog select").first.select_option("ez")
    press(page, "Add side bets")
    page.check("[value=lucky-nines]")
    page.check("[value=perfect-pair]")
    press(page, "Add to this shoe")
    shows(page, "#card-rules", "EZ plus")
    shows(page, "#bet", "Lucky Nines")
    page.select_option("#bet", "banker")
    press(page, "Add bet")
    page.locator("dialog select").last.select_option("lucky-nines")
    press(page, "Save bets")  # with no stake
    page.locator("dialog input").last.fill("5")
    press(page, "Save bets")
    page.keyboard.type("123bbptbpbuym3k2699kk3")
    expect(page.locator("#coups li")).to_have_count(9)
    page.keyboard.press("Backspace")
    page.keyboard.type("3")
    expect(page.locator("#pad.correcting")).to_have_count(0)  # or M switches only the correction
    page.keyboard.type("m")
    expect(page.locator("#result-pad")).to_be_visible()
    page.locator(".big_eye_boy .mark").first.hover(force=True)
    page.press("#settle", "Enter")
    press(page, "For the rest")
    for action in ("Remove its cards", "Correct this", "Insert a coup", "Remove this"):
        page.locator("#coups button").last.press("Enter")
        press(page, action)
        page.keyboard.type("tu")
    press(page, "Odds")
    shows(page, "dialog", "Suits not entered")
    page.keyboard.press("Escape")
    press(page, "Totals")
    shows(page, "dialog", "Was this unusual?")
    page.keyboard.press("Escape")
    page.route("**/api/**", lambda route: route.abort())
    page.keyboard.type("1bm9kf")
    shows(page, "#behind", "waiting to be added")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    shows(page, "#sheet", "(Player pair)")
    assert escaped_words(page) == {}


def test_shoes_are_imported_listed_and_exported(visit_pseudo):
    page = open_card(visit_pseudo)
    press(page, "Import")
    page.fill("dialog textarea", "1 2 1 1 3")
    shows(page, "dialog .error", "Codes")
    for content, outcome in ((b"\x00\x01\x02", ".error"), (FAULTY.encode(), ".primary")):
        file = {"name": "1", "mimeType": "text/plain", "buffer": content}
        page.set_input_files("dialog [type=file]", file)
        expect(page.locator(f"dialog {outcome}")).to_be_visible()
    press(page, "Save as a new shoe")
    expect(page.locator("h1")).to_contain_text("2020/05/01")
    press(page, "has a mistake")
    expect(page.locator("dialog .error")).to_have_count(2)
    page.keyboard.press("Escape")
    press(page, "Import")
    page.fill("dialog textarea", "B B P T P")
    press(page, "Add to this shoe")
    press(page, "Shoes")
    press(page, "New shoe")
    page.keyboard.type("b")
    press(page, "Totals")
    shows(page, "dialog", "Was this unusual?")
    page.keyboard.press("Escape")
    press(page, "Export")
    with page.expect_download() as download:
        press(page, "Text file")
    assert Path(download.value.path()).read_text("utf-8").replace("澳門", "").isascii()
    page.evaluate("void (print = () => dispatchEvent(new Event('beforeprint')))")
    press(page, "A blank score card")
    shows(page, "#sheet", "Place: ___")
    assert escaped_words(page).keys() - {"CSV", "JSON", "SVG"} == set(), escaped_words(page)


def test_a_card_is_the_same_in_any_language_and_takes_an_input_methods_digits(visit_pseudo):
    page = open_card(visit_pseudo)
    press(page, "Details")
    page.locator("dialog select").first.select_option("no-commission")
    press(page, "Save")
    page.select_option("#bet", "player-pair")
    page.fill("#stake", widen_digits("25.50"))
    page.dispatch_event("#stake", "keydown", {"key": "Enter", "isComposing": True})
    expect(page.locator("#stake")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.type("1bm9k")
    expect(page.locator("#hands b")).to_have_count(2)
    assert json.dumps(kept(page, "card.1."), ensure_ascii=False).isascii()
    switch(page, "en")
    expect(page.locator("#card-rules")).to_have_text("No Commission, 8 decks")
    expect(page.locator("#my-result")).to_have_text("My result: +280.50 on 1 bet.")  # at 11:1
    expect(page.locator("#hands b")).to_have_text(["9", "K"])


def test_the_lesson(visit_pseudo):
    page = visit_pseudo("/learn?rules=ez")
    shows(page, "#variants", "three-card 7")
    answer(page, right=False)
    for rank in "3k268":
        page.click(f"#keys [data-key='{rank}']")
    expect(page.locator("#chances tbody tr")).to_have_count(6)
    for count in range(1, 9):
        page.press("#next-result", "Enter")
        expect(page.locator(".bead_plate .mark")).to_have_count(count)
    for rules, side_bet in (("no-commission", "Tiger"), ("standard", "Dragon Bonus")):
        page.select_option("#rules", rules)
        shows(page, "#side-bets", side_bet)
    assert escaped_words(page) == {}


def drill_state(page):
    drill = page.input_value("#drill") if "/train" in page.url else "lesson"
    return kept(page, f"now.quiz.1.{page.input_value('#rules')}.{drill}")[0]


def answer(page, right):
    """By keyboard. What is right comes from marking a guess, apart from the page."""
    hurry(page)
    state = drill_state(page)
    posed, step = state["posed"], state["step"]
    question = posed["steps"][step]
    ids = [option["id"] for option in question["options"]]
    guess = {"choice": ids[0]} if ids else {"answer": "none" if question["collects"] else "0"}
    asked = {"rules": page.input_value("#rules"), "cell": posed["cell"], "seed": posed["seed"]}
    mark = page.request.post("/api/drills/mark", data=asked | guess | {"step": step}).json()
    page.focus(".quiz-prompt")
    with page.expect_response("**/api/drills/mark*"):
        if ids:
            choice = next(id for id in ids if (id == mark["choice"]) == right)
            button = page.locator(f"[data-choice='{choice}']")
            page.keyboard.press(button.text_content()[-1].lower())  # the key that it shows
        elif question["collects"]:
            page.keyboard.type("".join(set(mark["mistaken"]) ^ set("" if right else "A")))
            page.keyboard.press("Enter")
        else:
            typed = widen_digits(mark["answer"] if right else "0.03")
            page.fill("#quiz input", typed.replace("\uff0e", "。"))
            page.keyboard.press("Enter")
    expect(page.locator("#quiz .said")).to_contain_text("✓" if right else "✗")


def go_on(page):
    hurry(page)
    if drill_state(page)["pause"]:
        page.click("#quiz .primary")
        hurry(page)
    return drill_state(page)


def test_every_drill_with_a_right_and_a_wrong_answer(visit_pseudo):
    page = visit_pseudo("/train?rules=standard", reduced_motion="reduce")
    expect(page.locator(READY)).to_be_visible()
    page.clock.install()
    for drill in DRILLS:
        page.select_option("#drill", drill)
        for right in (True, False, True) if drill == "audition" else (True, False):  # to a payout
            answer(page, right)
            go_on(page)
        while drill == "coup" and go_on(page)["step"]:
            answer(page, right=True)
    assert escaped_words(page) == {}


def test_a_timed_test_goes_on_in_another_language(visit_pseudo):
    page = visit_pseudo("/train?rules=standard", reduced_motion="reduce")
    page.route("**/api/drills?*", lambda route: route.fulfill(json=shortened(route.fetch().json())))
    switch(page, "en")
    page.select_option("#drill", "draws")
    page.press("#test", "Enter")
    answer(page, right=True)
    expect(page.locator("#score")).to_contain_text("Question 2 of 2")
    hurry(page)
    switch(page, "ja")
    shows(page, ".quiz-answers", "Draws")
    page.evaluate("allText.clear()")  # the question was on show while it was being translated
    answer(page, right=False)
    shows(page, ".said", "The test is over: 1 of 2 right")
    page.press("#test", "Enter")
    for _ in range(2):
        answer(page, right=True)
    expect(page.locator(".trend circle")).to_have_count(4)
    (progress,) = kept(page, "training.")
    assert sum(asked for asked, *_ in progress.values()) == 4
    assert escaped_words(page) == {}


def test_a_question_and_its_explanation_stay_through_a_change_of_language(visit_pseudo):
    page = visit_pseudo("/train?rules=standard", reduced_motion="reduce")
    page.select_option("#drill", "coup")
    answer(page, right=True)
    answer(page, right=False)
    before, progress = drill_state(page), kept(page, "training.")
    switch(page, "en")
    expect(page.locator(".quiz-prompt")).to_have_text("What is Player's total?")
    expect(page.locator(".said")).to_contain_text("The answer is")
    now = drill_state(page)
    assert (now["posed"]["seed"], now["step"]) == (before["posed"]["seed"], 1)
    assert now["verdict"]["why"].isascii()
    assert kept(page, "training.") == progress
    go_on(page)
    answer(page, right=True)


def shortened(drills):
    return drills | {"test_rounds": {"draws": 2}}


def test_the_backup_page(visit_pseudo):
    page = visit_pseudo("/backup")
    shows(page, "#last-backup", "not downloaded")
    backup = json.loads(Path(__file__).with_name("backup-1.json").read_text("utf-8"))
    for content, outcome in (
        ("{", "is damaged"),
        ("{}", "use Import"),
        (json.dumps(backup | {"version": 2}), "newer version"),
        (json.dumps(backup), "Restored"),
        (json.dumps(backup), "here already"),
    ):
        file = {"name": "1", "mimeType": "application/json", "buffer": content.encode()}
        page.set_input_files("#file", file)
        shows(page, "#restored", outcome)
    with page.expect_download():
        press(page, "Download a backup")
    shows(page, "#last-backup", "Last backup")
    page.click("#tables button")
    press(page, "Delete the table")
    assert escaped_words(page) == {}
