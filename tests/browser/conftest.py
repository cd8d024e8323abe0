import pytest
from browser.checks import DESK
from browser.chromium import find
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        # Any name but localhost is an insecure context, as a phone on the network has.
        rule = "--host-resolver-rules=MAP table.test 127.0.0.1"
        yield playwright.chromium.launch(executable_path=find(), args=[rule, "--no-proxy-server"])


@pytest.fixture
def visit(chromium, server):
    """Open a page in a browser of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def open_page(path="/", size=DESK, base=None, **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(
            chromium.new_context(viewport=viewport, base_url=base or server.url, **options)
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
