import json

from playwright.sync_api import expect

READY = ".quiz-answers:not([aria-busy])"


def kept(page, prefix):
    stored = page.evaluate("Object.entries(localStorage)")
    return [json.loads(value) for name, value in stored if name.startswith(f"baccarat.{prefix}")]


def hurry(page):
    """Skip the pause that follows each new question."""
    expect(page.locator(".quiz-answers button").first).to_be_attached()
    while not page.locator(READY).count():
        page.clock.fast_forward(500)
