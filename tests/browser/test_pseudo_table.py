"""No word of the table page escapes translation."""

import pseudo
from browser.checks import PHONE, escaped_words
from browser.table import other_tab, sit, skip_pauses, watch_until
from playwright.sync_api import expect

COMMANDS = {"baccarat", "serve", "host", "public", "url"}


def open_dialog(page, name, opener=None):
    if not opener:
        page.click(".top [data-opens=menu]")
    page.click(opener or f"#menu-{name}")
    expect(page.locator(f"dialog[data-name={name}]")).to_be_visible()


def look_at(page, name, opener=None):
    open_dialog(page, name, opener)
    page.keyboard.press("Escape")


def test_alone_from_a_missing_table_to_leaving(visit_pseudo):
    page = visit_pseudo("/t/missing", PHONE, reduced_motion="reduce")
    expect(page.locator("#lobby-error")).not_to_be_empty()
    skip_pauses(page)
    page.click("#lobby-friends summary")
    page.click("#lobby-more summary")
    page.check("[value=lucky-6]")
    page.fill("[name=buy_in]", "?")
    page.click("#lobby-sit")
    expect(page.locator("#lobby-error")).to_contain_text("?")
    page.fill("[name=buy_in]", "")
    token = sit(page, "美", "ez")

    expect(page.locator("#lobby")).to_be_hidden()
    page.keyboard.type("5bbb")
    expect(page.locator("#toast")).not_to_be_empty()
    page.keyboard.type("c2b")
    page.click("#cut-here")
    expect(page.locator("#cut")).to_be_hidden()
    page.click("#side-bets-toggle")
    page.click("[data-bet=lucky-6]")
    page.click("#deal")
    look_at(page, "coup", "#why")
    look_at(page, "roads", "#all-roads")
    for name in ("history", "odds", "invite"):
        look_at(page, name)
    open_dialog(page, "end-shoe")
    page.press("#confirm", "Enter")
    expect(page.locator("#shoe-end")).to_be_visible()
    look_at(page, "shoes")
    open_dialog(page, "leave")
    page.press("#confirm", "Enter")
    expect(page.locator("dialog[data-name=left]")).to_be_visible()
    escaped = escaped_words(page)
    assert set(escaped) <= COMMANDS, escaped

    for language, name, kind in (
        ("en", "Table 1", "Mini"),
        (pseudo.LANGUAGE, pseudo.widen("Table 1"), pseudo.widen(" · Mini")),
    ):
        page.goto(f"/?new&lang={language}")
        link = page.locator(f"#lobby-tables a[href$='{token}']")
        expect(link.locator("bdi")).to_have_text(name)
        expect(link).to_contain_text(kind)
    assert escaped_words(page) == {}


def test_with_a_friend_at_a_big_table(visit_pseudo, pseudo_server):
    token = pseudo_server.open_table(style="big", markers=True, name="金曜日", clock=300)
    friend = pseudo_server.sit(token, "陈伟")
    watch_until(
        pseudo_server, token, friend, lambda c: c.winner == "banker" and len(c.cards) == 6, 15
    )
    page = visit_pseudo(f"/t/{token}", reduced_motion="reduce")
    sit(page, "美")
    skip_pauses(page)
    me = other_tab(pseudo_server, page, token)
    friend.do("bets", bets={"player": "10"})
    page.keyboard.type("bd")
    expect(page.locator("#news")).to_contain_text("陈伟")
    look_at(page, "seats", "#seats")
    friend.do("ready")
    for holder in (friend, me, friend, me):
        expect(page.locator("#squeeze")).to_be_visible()
        expect(page.locator("#turn")).to_be_visible(visible=holder is me)
        holder.do("turn")
    expect(page.locator("#owed")).to_have_text("0.25")
    me.do("sit-out")
    look_at(page, "seats", "#seats")
    look_at(page, "leave")
    friend.do("leave")
    me.do("sit-in")
    me.do("new-shoe")
    expect(page.locator("#shoe-end li")).to_have_count(2)
    look_at(page, "history")
    assert escaped_words(page) == {}
