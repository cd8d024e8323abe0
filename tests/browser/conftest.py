import pytest
from browser.app import install
from browser.checks import DESK
from browser.chromium import find
from playwright.sync_api import expect, sync_playwright
from static_host import StaticHost

expect.set_options(timeout=15_000)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_ways"):
        metafunc.parametrize("way", ["served", "app"])


@pytest.fixture
def way():
    return "served"


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        # Any name but localhost is an insecure context, as a phone on the network has.
        rule = "--host-resolver-rules=MAP table.test 127.0.0.1"
        yield playwright.chromium.launch(executable_path=find(), args=[rule, "--no-proxy-server"])


@pytest.fixture
def blank_page(chromium):
    """A page in a browser of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def watch(page):
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))

    def open_page(size=DESK, **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(chromium.new_context(viewport=viewport, **options))
        contexts[-1].on("page", watch)
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visit_server(blank_page, server):
    def open_page(path="/", size=DESK, base=None, **options):
        page = blank_page(size, base_url=base or server.url, **options)
        page.goto(path)
        return page

    return open_page


@pytest.fixture
def visit_app(blank_page):
    """After one visit to another of its pages. Its host is then gone, and the network off."""

    def open_page(path="/", size=DESK, **options):
        page = blank_page(size, **options)
        with StaticHost() as host:
            install(page, host)
        page.context.set_offline(True)
        page.goto(host.address(path))
        return page

    return open_page


@pytest.fixture
def visit(way, request):
    return request.getfixturevalue({"served": "visit_server", "app": "visit_app"}[way])
