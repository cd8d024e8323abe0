"""The offline app, in Chromium: its size, its waking, and its answers to taps."""

import gzip
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import find
from static_host import SITE, StaticHost

ROUNDS, TAPS = 5, 20

# The page's own clock starts as it is opened. Each time is taken once the change has been painted.
WATCH = """
window.when = (done) => new Promise((seen, failed) => {
  setTimeout(failed, 20000, `${location} did not change`);
  const look = () => done() ? setTimeout(() => seen(performance.now())) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});
window.text = (selector) => [...document.querySelectorAll(selector)].map((e) => e.innerHTML).join();
window.tap = async (button, selector) => {
  if (!document.querySelector(button)) await when(() => document.querySelector(button));
  const [before, start] = [text(selector), performance.now()];
  document.querySelector(button).click();
  return [start, await when(() => ![before, ""].includes(text(selector)))];
};
"""  # noqa: E501
AT_ONCE = """
window.times = when(() => text(%r)).then(async (shown) => [shown, (await tap(%r, %r))[1]]);
"""
# Each page: what shows its last state, a button that needs the engine, and what that changes.
PAGES = {
    "/scoreboard": ("#board .bead_plate .mark", "[data-winner=banker]", "#board .bead_plate .mark"),
    "/odds": ("#left", "#keys [data-key='{rank}']", "#left"),
    "/": ("#board .bead_plate .mark", "#deal", "#hands"),
    "/learn": ("#bets td", "#keys [data-key='{rank}']", "#steps"),
    "/train": (
        ".quiz-answers button",
        ".quiz-answers:not([aria-busy]) [aria-keyshortcuts=D]",
        "#score",
    ),
}


@contextmanager
def browser(playwright, profile):
    """Started afresh, so that nothing of the app is in memory."""
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find(), args=["--no-proxy-server"], reduced_motion="reduce"
    )
    context.add_init_script(WATCH)
    context.pages[0].wait_for_timeout(2000)  # for the browser's own start to end
    yield context.pages[0]
    context.close()


def first_visit(page, host):
    page.goto(host.address("/scoreboard"))
    page.keyboard.type("bbppt" * 8)
    roads = page.evaluate(f"when(() => text({PAGES['/scoreboard'][0]!r}))")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.goto(host.address("/"))
    page.click("#lobby-sit")
    page.get_by_role("button", name="Menu").click()
    page.get_by_label("Fast pace").check()
    page.keyboard.press("Escape")
    page.click("#deal")
    page.wait_for_selector(PAGES["/"][0])
    page.goto(host.address("/train"))
    page.select_option("#drill", "draws")
    for path, (state, *_) in PAGES.items():
        page.goto(host.address(path))
        page.wait_for_selector(state, state="attached")
        page.wait_for_timeout(1000)
    return roads


def open_and_tap(page, host, path, rank):
    """When its last state showed, and when a tap made at that moment was answered."""
    state, button, changed = PAGES[path]
    page.add_init_script(
        f"if (location.href === {host.address(path)!r}) "
        + AT_ONCE % (state, button.format(rank=rank), changed)
    )
    page.goto(host.address(path))
    times = page.evaluate("times")
    go_on(page, path)
    return times


def go_on(page, path):
    page.wait_for_timeout(3000 if path == "/" else 400)  # the dealer's pace, or a quick thumb's
    if path == "/train":
        page.wait_for_timeout(1500)
        if (button := page.get_by_role("button", name="Next")).is_visible():
            button.click()
            page.wait_for_timeout(300)


def taps(page, path):
    _, button, changed = PAGES[path]
    for number in range(TAPS):
        if path == "/learn" and number % 3 == 0:
            page.click("#new-coup")
            page.wait_for_timeout(200)
        tapped = [button.format(rank=2 + number % 8), changed]
        start, end = page.evaluate("(given) => tap(...given)", tapped)
        yield end - start
        go_on(page, path)


def card_bet(page, host):
    """From a tap to the price of the catalogue's slowest bet. The first starts its engine."""
    page.goto(host.address("/odds"))
    page.click("#refill")
    page.select_option("#catalogue", "player-lucky-8")
    tap_and_wait = """async (button) => {
      const [start] = await tap(button, "#edges");
      const rows = () => [...document.querySelectorAll("#edges tr")].map((row) => row.innerText);
      return (await when(() => rows().some((row) => /Lucky 8.*%/s.test(row)))) - start;
    }"""
    yield page.evaluate(tap_and_wait, "#add")
    for number in range(TAPS):
        page.wait_for_timeout(500)
        page.click("#keys [data-key=h]")
        yield page.evaluate(tap_and_wait, f"#keys [data-key='{2 + number % 8}']")


def main():
    files = [path.read_bytes() for path in SITE.rglob("*") if path.is_file()]
    packed = sum(len(gzip.compress(content, 6)) for content in files)
    print(f"Size: {packed / 1e6:.1f} MB compressed, {sum(map(len, files)) / 1e6:.1f} MB as built")
    times = defaultdict(list)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        with StaticHost() as host, browser(playwright, profile) as page:
            times["First visit, from this machine, to the roads"] = [first_visit(page, host)]
        for turn in range(ROUNDS):
            for path in PAGES:
                with browser(playwright, profile) as page:
                    shown, answered = open_and_tap(page, host, path, rank="tjqka"[turn])
                    times[f"{path}: last state"].append(shown)
                    times[f"{path}: first answer"].append(answered)
                    if path == "/scoreboard":
                        moved = open_and_tap(page, host, "/odds", rank=2 + turn)[1]
                        times["From /scoreboard to /odds: first answer"].append(moved)
                    elif turn == ROUNDS - 1:
                        times[f"{path}: a tap"] = list(taps(page, path))
        with browser(playwright, profile) as page:
            open_and_tap(page, host, "/scoreboard", rank=2)
            times["/scoreboard: a tap"] = list(taps(page, "/scoreboard"))
            first, *later = card_bet(page, host)
            times["A bet on cards: first price"], times["A bet on cards: a later one"] = (
                [first],
                later,
            )
    for name, each in sorted(times.items()):
        print(f"{name}: median {median(each):,.0f} ms, slowest {max(each):,.0f} ms")


if __name__ == "__main__":
    main()
