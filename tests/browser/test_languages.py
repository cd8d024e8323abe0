"""Choosing a language on a page, and every page in every language on a small phone."""

import pytest
from browser.checks import overflow, scripts_run
from browser.table import sit
from playwright.sync_api import expect
from pseudo import escaped

SMALL_PHONE = (320, 568)
BANKER = {"zh-Hans": "庄", "zh-Hant": "莊", "ko": "뱅커", "ja": "バンカー", "en": "Banker"}
READY = {
    "/": "#lobby-rules label",
    "/scoreboard": "#board svg",
    "/learn": "#bets td",
    "/train": ".quiz-answers button",
    "/odds": "#edges td",
    "/lab": "#bet option",
    "/backup": "#holdings dd",
}


def speaks(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("#language select")).to_have_value(language)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant", "ko", "ja"])
def test_every_page_fits_a_small_phone(visit, language):
    page = visit(f"/backup?lang={language}", SMALL_PHONE, reduced_motion="reduce")
    for path, ready in READY.items():
        page.goto(path)
        expect(page.locator(ready).first).to_be_attached()
        speaks(page, language)
        assert overflow(page)[0] == 0, path
        assert page.locator("nav").evaluate("nav => nav.scrollWidth - nav.clientWidth") == 0


def test_the_browsers_language_is_the_default(visit):
    for locale, language in (("zh-HK", "zh-Hant"), ("de-DE", "en")):
        page = visit("/scoreboard", locale=locale)
        speaks(page, language)
        expect(page.locator("[data-winner=banker]")).to_have_text(BANKER[language])


@pytest.mark.both_ways
def test_the_switch_is_remembered_and_loses_nothing(visit):
    page = visit("/scoreboard", locale="ja-JP")
    scripts_run(page)
    page.click("[data-winner=banker]")
    page.select_option("#language select", "zh-Hans")
    speaks(page, "zh-Hans")
    expect(page.locator("#board text", has_text="庄").first).to_be_visible()
    other = page.context.new_page()
    other.goto(page.locator("nav [data-page=learn]").evaluate("link => link.href"))
    speaks(other, "zh-Hans")
    expect(other.locator("#bets")).to_contain_text("庄")


def test_a_links_language_holds_for_its_tab_and_leaves_the_address(visit, server):
    page = visit("/learn?lang=ko&rules=ez")
    speaks(page, "ko")
    assert page.url == f"{server.url}/learn?rules=ez"
    page.click("nav [data-page=train]")
    speaks(page, "ko")
    other = page.context.new_page()
    other.goto("/learn?lang=nonsense")
    speaks(other, "en")


def test_the_lobby_has_a_switch_that_loses_nothing_and_needs_no_storage(blank_page, server):
    page = blank_page(SMALL_PHONE)
    page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });"""
    )
    page.goto(server.url)
    page.fill("#lobby-name", "Mei")
    for control in (
        "[value=ez]",
        "[name=style][value=big]",
        "#lobby-more summary",
        "[value=lucky-6]",
    ):
        page.press(control, "Space")  # quick taps at one spot would pass for a double tap
    page.select_option("#lobby .language select", "ja")
    speaks(page, "ja")
    expect(page.locator("#lobby-rules")).to_contain_text(BANKER["ja"])
    expect(page.locator("#lobby-name")).to_have_value("Mei")
    for choice in ("[value=ez]", "[name=style][value=big]", "#lobby-markers", "[value=lucky-6]"):
        expect(page.locator(choice)).to_be_checked()


def test_a_table_keeps_its_chip_and_waits_for_a_server_that_is_gone(visit):
    page = visit()
    sit(page)
    chip = page.get_by_role("radio", name="100.00", exact=True)
    page.locator("#chips label", has=chip).click()
    page.select_option("#language select", "ko")
    speaks(page, "ko")
    expect(chip).to_be_checked()
    page.route("**/api/rules*", lambda route: route.abort())
    page.select_option("#language select", "ja")
    expect(page.locator("#toast")).to_contain_text("서버")
    speaks(page, "ko")


def test_no_english_is_left_on_the_offline_apps_own_pages(visit_app):
    page = visit_app("/backup?lang=ja")
    expect(page.locator("#app-standing")).not_to_be_empty()
    backup = page.inner_text("main")
    page.click("nav [data-page=lab]")
    speaks(page, "ja")
    names = {"Safari", "iPhone", "Android", "baccarat", "serve"}
    assert escaped(backup + page.inner_text("main")) <= names


def test_a_bad_link_says_so_at_the_top_of_a_page(visit):
    page = visit("/t/nowhere", SMALL_PHONE, locale="ja")
    expect(page.locator("#lobby-error")).to_contain_text("テーブル")
    expect(page.locator("#lobby-error")).to_be_in_viewport()
    assert page.goto("/nowhere").status == 404
    speaks(page, "ja")
    expect(page.locator("h1")).to_contain_text("ページ")
