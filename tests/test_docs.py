"""The manual's examples run, and it describes the whole public surface."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from support import ROOT

import baccarat

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(text, id=f"{page.name}-{number}")
        for page in PAGES
        for number, text in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)
        )
    ]


@pytest.mark.parametrize("text", blocks("pycon"))
def test_python_examples(text, monkeypatch):
    monkeypatch.chdir(ROOT)
    example = doctest.DocTestParser().get_doctest(text, {"baccarat": baccarat}, "docs", None, 0)
    outcome = doctest.DocTestRunner().run(example)
    assert outcome.attempted
    assert not outcome.failed


def test_python_examples_pass_strict_type_checking(tmp_path):
    for number, block in enumerate(blocks("pycon")):
        lines = (each.source for each in doctest.DocTestParser().get_examples(*block.values))
        (tmp_path / f"example_{number}.py").write_text(
            f"import baccarat\n{''.join(lines)}", "utf-8"
        )
    for number, block in enumerate(blocks("python")):
        (tmp_path / f"program_{number}.py").write_text(*block.values, "utf-8")
    files = [*tmp_path.glob("*.py"), *(ROOT / "examples").glob("*.py")]
    command = [sys.executable, "-m", "mypy", "--strict", *files]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize("text", blocks("toml"))
def test_rule_and_system_file_examples(text, rule_file):
    if "[stake]" in text:
        assert baccarat.simulate(systems=rule_file(text), sessions=1).coups
    else:
        assert baccarat.load_rules(rule_file(text)).bets


def commands():
    """The manual's commands, but for those that need a server, a cluster or a download."""
    text = "\n".join(page.read_text("utf-8") for page in PAGES).replace("\\\n", " ")
    shown = re.findall(r"^(baccarat .*)$|`(baccarat [^`\n]* [^`\n]*)`", text, re.M)
    lines = dict.fromkeys(block or inline for block, inline in shown)
    return [
        line
        for line in lines
        if not re.search(r"serve|verify|record 1|shoe$|\b[A-Z]{2,9}\b(?<!BP)", line)
    ]


@pytest.mark.parametrize("line", commands())
def test_command_examples(line, cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("baccarat.cli.trainer.user_data_path", lambda *_, **__: tmp_path)
    run = cli(*shlex.split(line)[1:])
    assert run.status == (line.split()[1] == "audit"), run.err  # the example record has a fault
    assert run.out or run.err


def test_the_reference_names_everything_public():
    assert all(hasattr(baccarat, name) for name in baccarat.__all__)
    reference = (ROOT / "docs" / "library.md").read_text("utf-8")
    assert [name for name in baccarat.__all__ if not re.search(rf"`{name}\b", reference)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
