import shutil
from pathlib import Path

import pseudo
import pytest
from browser.app import install
from browser.checks import DESK, scripts_run
from browser.chromium import find
from live import Server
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
def launcher():
    with sync_playwright() as playwright:
        yield playwright.chromium


def launch_options():
    # Any name but localhost is an insecure context, as a phone on the network has.
    rule = "--host-resolver-rules=MAP table.test 127.0.0.1"
    return {"executable_path": find(), "args": [rule, "--no-proxy-server"]}


@pytest.fixture(scope="session")
def chromium(launcher):
    return launcher.launch(**launch_options())


@pytest.fixture(scope="session")
def installed_app(launcher, tmp_path_factory):
    """The profile of a browser that has visited the app, and the host that has since gone.

    Copying it spares each test the download, and the compiling that Chromium keeps on later visits.
    """
    profile = tmp_path_factory.mktemp("profile")
    with StaticHost() as host:
        for _ in range(3):
            with launcher.launch_persistent_context(profile, **launch_options()) as context:
                install(context.pages[0], host)
    return profile, host


@pytest.fixture
def blank_page(chromium, launcher):
    """A page in a browser of its own. A script error or a blocked resource fails the test."""
    contexts, errors = [], []

    def watch(page):
        page.set_default_timeout(15_000)
        page.on("pageerror", errors.append)
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))

    def open_page(size=DESK, profile=None, **options):
        options["viewport"] = {"width": size[0], "height": size[1]}
        if profile:
            context = launcher.launch_persistent_context(profile, **launch_options(), **options)
            watch(context.pages[0])
        else:
            context = chromium.new_context(**options)
        contexts.append(context)
        context.on("page", watch)
        return context.pages[0] if profile else context.new_page()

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
def visit_app(blank_page, installed_app, tmp_path_factory):
    """After a visit to another of its pages. Its host is then gone, and the network off."""
    profile, host = installed_app

    def open_page(path="/", size=DESK, **options):
        copy = tmp_path_factory.mktemp("profile")
        shutil.copytree(profile, copy, symlinks=True, dirs_exist_ok=True)
        page = blank_page(size, copy, offline=True, **options)
        page.goto(host.address(path))
        return page

    return open_page


@pytest.fixture
def visit(way, request):
    return request.getfixturevalue({"served": "visit_server", "app": "visit_app"}[way])


@pytest.fixture(scope="session")
def pseudo_server(pseudo_package, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(pseudo_package))
        server = Server(tmp_path_factory.mktemp("pseudo") / "tables.db")
    with server:
        yield server


@pytest.fixture
def visit_pseudo(blank_page, pseudo_server):
    """In the pseudo-language. Call `escaped_words(page)` before leaving the page."""

    def open_page(path="/", size=DESK, **options):
        page = blank_page(size, base_url=pseudo_server.url, locale=pseudo.LANGUAGE, **options)
        page.context.add_init_script(path=Path(__file__).with_name("all_text.js"))
        page.goto(path)
        scripts_run(page)
        return page

    return open_page
