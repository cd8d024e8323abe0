import ast
import re
import sys
import tomllib

from support import ROOT


def test_every_package_imported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = project["dependencies"] + project["optional-dependencies"]["cluster"]
    # Each of them is imported under its own name. One with a marker is not there for everyone.
    declared = {re.match(r"[\w-]+", need)[0].replace("-", "_") for need in needs if ";" not in need}
    modules = set()
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    imported = {module.partition(".")[0] for module in modules}
    assert imported - declared - sys.stdlib_module_names == {"baccarat"}
