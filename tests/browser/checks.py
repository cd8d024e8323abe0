from pseudo import escaped
from support import ROOT

DESK, PHONE, SIDEWAYS = (1440, 900), (390, 844), (844, 390)


def check_access(page):
    # Evaluated rather than added as a script, which the page's policy would block.
    page.evaluate((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run()")["violations"]
    assert not violations, [(each["id"], each["nodes"][0]["html"]) for each in violations]


def overflow(page):
    """How far the page scrolls across, and down."""
    root = "document.documentElement"
    return page.evaluate(f"[{root}.scrollWidth - innerWidth, {root}.scrollHeight - innerHeight]")


def escaped_words(page):
    """For a page from `visit_pseudo`: each untranslated word that it has shown, and its text."""
    texts = page.evaluate("[...allText]")
    assert len(texts) > 10
    return {word: text for text in texts for word in escaped(text)}


def scripts_run(page):
    """In any language but English, they run only once its messages have come."""
    page.wait_for_selector("head > script:last-child:not([src*=start])", state="attached")
    page.evaluate("Promise.all([...document.scripts].map(({ src }) => import(src)))")
