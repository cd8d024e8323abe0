"""The offline app: its first visit, its waking, its table and its updates."""

import gzip
import os
import re
import shutil
import subprocess
import sys
import threading

import pytest
from browser.app import go, install, kept
from browser.checks import PHONE, check_access, overflow
from browser.table import go_fast, sit
from playwright.sync_api import expect
from static_host import SITE, SUB_PATH, StaticHost
from support import ROOT

# The engine hears nothing until the test calls wake().
ASLEEP = """{
  const [post, held] = [MessagePort.prototype.postMessage, []];
  MessagePort.prototype.postMessage = function (...given) { held.push(() => post.apply(this, given)) };
  window.wake = () => { MessagePort.prototype.postMessage = post; held.forEach((send) => send()) };
}"""  # noqa: E501
UPDATE = "navigator.serviceWorker.getRegistration().then((each) => each.update())"


@pytest.fixture
def host():
    with StaticHost() as running:
        yield running


def test_it_is_at_most_16_megabytes_compressed():
    files = (path.read_bytes() for path in SITE.rglob("*") if path.is_file())
    assert 5e6 < sum(len(gzip.compress(content, 1)) for content in files) <= 16e6


def test_a_first_visit_shows_progress_keeps_its_taps_and_fetches_each_file_once(blank_page, host):
    let_through, page, elsewhere = threading.Event(), blank_page(PHONE), []
    host.before_sending = lambda path: "libraries" in path and not let_through.wait(60)
    page.context.on("request", lambda r: r.url.startswith(host.url) or elsewhere.append(r.url))
    page.goto(host.address("/scoreboard"))
    expect(page.locator("#download")).to_contain_text(re.compile(r"\b[1-9]\d%"))
    page.keyboard.type("bbptb")
    check_access(page)
    let_through.set()
    expect(page.locator("#board .bead_plate .mark")).to_have_text(list("BBPTB"), timeout=60_000)
    expect(page.get_by_text("works with no network")).to_be_in_viewport()
    large = [path for path in host.asked if path.endswith((".wasm", ".bin", ".zip"))]
    assert (len(large), len(set(large))) == (4, 4)
    assert (elsewhere, [path for path in host.asked if not path.startswith(SUB_PATH)]) == ([], [])


def test_a_failed_download_is_explained_and_tried_again(blank_page, host):
    host.before_sending = lambda path: 503 * path.endswith(".wasm")
    page = blank_page()
    page.goto(host.address("/"))
    page.click("#lobby-sit")
    expect(page.locator("#download")).to_contain_text("could not be downloaded")
    host.before_sending = lambda path: None
    expect(page.locator(".seat.mine")).to_be_visible(timeout=60_000)
    expect(page.get_by_text("could not be downloaded")).to_be_hidden()


def test_over_plain_http_it_works_and_says_that_it_cannot_be_saved(blank_page, host):
    page = blank_page()
    page.add_init_script("delete window.SharedWorker")  # as on an older Android
    page.goto(f"http://table.test:{host.port}{SUB_PATH}")
    sit(page)
    go(page, "Backup")
    expect(page.locator("#app-standing")).to_contain_text("needs an https address")


def test_it_can_be_installed_and_opens_where_it_was_left(visit_app):
    page = visit_app("/scoreboard", PHONE)
    manifest = page.evaluate("document.querySelector('[rel=manifest]').href")
    declared = page.evaluate("async (url) => (await fetch(url)).json()", manifest)
    root = manifest.removesuffix("manifest.webmanifest")
    measure = """async (url) => {
        const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
        return `${width}x${height}` }"""
    sizes = [page.evaluate(measure, root + icon["src"]) for icon in declared["icons"]]
    assert sizes == [icon["sizes"] for icon in declared["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)
    page.goto(root + declared["start_url"])
    expect(page).to_have_url(f"{root}scoreboard/")
    page.goto(f"{root}odds?rules=ez")
    expect(page.locator("#edges")).to_contain_text("Dragon 7")


def test_friends_and_the_lab_say_that_they_need_the_server(visit_app):
    page = visit_app(size=(320, 568))
    sit(page)
    page.get_by_role("button", name="Invite", exact=True).click()
    expect(page.locator("dialog[open]")).to_contain_text("baccarat serve")
    expect(page.get_by_role("textbox", name="Link")).to_have_count(0)
    page.keyboard.press("Escape")
    go(page, "Lab")
    expect(page.locator("main")).to_contain_text("The lab needs baccarat serve")
    assert overflow(page)[0] == 0
    check_access(page)


def test_one_engine_serves_page_after_page_and_another_follows_if_it_is_ended(visit_app):
    page = visit_app("/odds")
    devtools = page.context.browser.new_browser_cdp_session()
    root = page.url.removesuffix("odds/")

    def engines():
        targets = devtools.send("Target.getTargets")["targetInfos"]
        ours = (each for each in targets if each["url"].startswith(root))
        return [each["targetId"] for each in ours if each["type"] == "shared_worker"]

    expect(page.locator("#edges")).to_contain_text("1.058%")
    (first,) = engines()
    for title in ("Learn", "Table", "Lab", "Odds"):
        go(page, title)
    page.click("#keys [data-key='9']")
    expect(page.locator("#seen")).to_contain_text("415 cards left")
    assert engines() == [first]
    devtools.send("Target.closeTarget", {"targetId": first})
    page.click("#keys [data-key='8']")
    expect(page.locator("#seen")).to_contain_text("414 cards left")


def test_a_table_outlives_the_app_and_takes_taps_while_the_engine_wakes(visit_app):
    page = visit_app()
    sit(page, style="big")
    go_fast(page)
    page.click("[data-bet=player]")
    page.click("#deal")
    expect(page.locator("#turn")).to_be_visible()
    cards, address = page.inner_html("#squeeze-cards").count("<svg"), page.url
    page.reload()
    expect(page.locator("#squeeze-cards svg")).to_have_count(cards)
    for _ in range(150):
        if page.locator("#board .bead_plate .mark").count():
            break
        page.keyboard.press("s")
        page.wait_for_timeout(100)
    expect(page.locator("#deal")).to_have_text("Watch a coup")
    balance = page.inner_text("#balance")
    page.wait_for_timeout(1000)  # for its last state to be put by

    again = page.context.new_page()
    page.close()
    again.add_init_script(ASLEEP)
    again.goto(address.partition("?")[0])
    expect(again.locator("#balance")).to_have_text(balance)
    expect(again.locator("#board .bead_plate .mark")).to_have_count(1)
    again.keyboard.type("ttputd")
    expect(again.locator("#total-bet")).to_have_text("15.00")
    again.evaluate("wake()")
    expect(again.locator("#board .bead_plate .mark")).to_have_count(2)
    (table,) = (value for name, value in kept(again).items() if name.startswith("table.1."))
    assert table["state"]["seats"][0]["last_bets"] == [["tie", "15.00"]]


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """Built from a copy of the project, with a page and a sentence of Python's changed."""
    copy = tmp_path_factory.mktemp("next")
    for folder in ("src", "scripts", "build/site"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("node_modules", "package.json", "constraints.txt", "LICENSE"):
        (copy / name).symlink_to(ROOT / name)
    for name, old in (("web/html/layout.html", "money only"), ("offline/routes.py", "for one")):
        path = copy / "src" / "baccarat" / name
        path.write_text(path.read_text("utf-8").replace(old, f"{old}, anew"), "utf-8")
    command = ["node", copy / "scripts" / "site" / "build.js", sys.executable]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(copy / "src")})
    return copy / "dist" / "site"


def version_of(page):
    """Whether the page is new, and whether its Python is."""
    page.get_by_role("button", name="Invite", exact=True).click()
    said = page.inner_text("dialog[open]")
    page.keyboard.press("Escape")
    return "anew" in page.inner_text(".motto"), "anew" in said


def test_an_update_comes_whole_or_not_at_all_and_waits_for_the_player(
    blank_page, host, next_version, tmp_path
):
    page = blank_page()
    install(page, host)
    go(page, "Table")
    sit(page, style="big")
    page.click("[data-bet=player]")
    page.click("#deal")
    expect(page.locator("#turn")).to_be_visible()

    host.folder = shutil.copytree(next_version, tmp_path / "half uploaded")
    (python,) = host.folder.glob("assets/*baccarat.bin")
    python.write_bytes(python.read_bytes()[:-100])
    page.evaluate(UPDATE)
    page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        while (registration.installing) await new Promise((later) => setTimeout(later, 50)) }""")
    page.reload()
    assert version_of(page) == (False, False)
    expect(page.locator("nav .news")).to_have_count(0)

    host.folder, host.asked = next_version, []
    page.evaluate(UPDATE)
    expect(page.locator("nav .news")).to_have_text("Backup")
    assert [path for path in host.asked if re.search("wasm|stdlib|libraries", path)] == []
    page.reload()
    assert version_of(page) == (False, False)

    host.stop()
    other = page.context.new_page()
    other.goto(host.address("/backup"))
    other.get_by_role("button", name="Update now").click()
    expect(other.locator("#toast")).to_contain_text("other tabs")
    page.close()
    other.get_by_role("button", name="Update now").click()
    expect(other.locator(".motto")).to_contain_text("anew")
    go(other, "Table")
    expect(other.locator("#turn")).to_be_visible()
    assert version_of(other) == (True, True)
