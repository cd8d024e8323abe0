"""What build.js needs from Python: Pyodide's wheels, each page, the languages and the rule sets."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from baccarat.common.languages import ENGLISH, TRANSLATED, compiled
from baccarat.offline.routes import answer
from baccarat.web.layout import PAGES, STARTER, STATIC, page_html, scripts, stylesheets
from baccarat.web.page_messages import page_messages

ROOT = Path(__file__).parents[2]
OWN_HTML = STATIC.parents[1] / "offline" / "html"
LIBRARIES = (
    "annotated-types charset-normalizer numpy pydantic pydantic-core python-calamine tomli-w "
    "typing-extensions typing-inspection"
).split()
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
PYODIDE = {"sys_platform": "emscripten", "platform_machine": "wasm32", "python_version": PYTHON}


def pins() -> list[str]:
    """pip would read the markers of constraints.txt as this machine."""
    lines = (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    listed = (Requirement(line) for line in lines if line and not line.startswith("#"))
    return [
        f"{pin.name}{pin.specifier}"
        for pin in listed
        if canonicalize_name(pin.name) in LIBRARIES
        and (not pin.marker or pin.marker.evaluate(PYODIDE))
    ]


def download_wheels(folder: Path) -> None:
    wanted, stamp = pins(), folder / "pins.txt"
    if stamp.exists() and stamp.read_text().split() == wanted:
        return
    for old in folder.glob("*.whl"):
        old.unlink()
    pip = "-m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all:"
    target = "--platform", PLATFORM, "--python-version", PYTHON, "--dest", str(folder)
    subprocess.run([sys.executable, *pip.split(), *target, *wanted], check=True, stdout=sys.stderr)
    stamp.write_text("\n".join(wanted))


def folder_of(name: str) -> str:
    return "" if name == "table" else f"{name}/"


def page(name: str) -> dict[str, object]:
    up = "../" if folder_of(name) else "./"
    own = (OWN_HTML / f"{name}.html").read_text("utf-8") if name == "lab" else None
    html = page_html(name, "<!-- head -->", lambda other: up + folder_of(other), own)
    return {
        "name": name,
        "title": PAGES[name],
        "folder": folder_of(name),
        "html": html.replace("<!-- app -->", (OWN_HTML / "backup.html").read_text("utf-8")),
        "scripts": scripts(name)[:-1] if own else scripts(name),
        "stylesheets": stylesheets(name),
    }


def rule_sets(language: str) -> str:
    """So that a page can offer them before the engine is awake."""
    return answer(json.dumps({"route": "/api/rules", "lang": language}), b"").text


def write_catalogues(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for language in TRANSLATED:
        (folder / f"{language}.mo").write_bytes(compiled(language))


if __name__ == "__main__":
    download_wheels(Path(sys.argv[1], "wheels"))
    write_catalogues(Path(sys.argv[1], "locales"))
    inputs = {
        "pages": list(map(page, PAGES)),
        "starter": STARTER,
        "messages": {
            language: json.loads(page_messages(language)) | {"rule_sets": rule_sets(language)}
            for language in TRANSLATED
        },
        "RULE_SETS": rule_sets(ENGLISH),
    }
    print(json.dumps(inputs))
