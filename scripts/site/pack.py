"""Run inside Pyodide: compile Python to bytecode, which halves the app's start, and pack it.

Docstrings and asserts are left out. The same sources give the same bytes, so that an update
downloads only what has changed.
"""

import gzip
import io
import marshal
import re
import sys
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_File = tuple[str, bytes]

_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|pydoc|pydoc_data|unittest|doctest|pdb|bdb|xmlrpc|wsgiref|dbm|sqlite3|multiprocessing"
    r"|_pydecimal|_pydatetime|_pyio|imaplib|smtplib|ftplib|poplib|mailbox|pickletools|optparse)\b"
)
_UNUSED_IN_WHEELS = re.compile(
    r"\.dist-info/|/tests/|\.(pyi|pxd|pyx|h|c|a|pc|ini|typed)$|^pydantic/(v1/|mypy)"
    r"|^numpy/(f2py|random|fft|testing|polynomial|ma|_pyinstaller)/|_tests\."
)
_UNUSED_HERE = re.compile(r"baccarat/(cli|web|simulation)/")
_NO_SOURCE = (1).to_bytes(4, "little") + bytes(8)  # a header that names no source to check


def standard_library(out: str) -> None:
    source = next(path for path in sys.path if path.endswith(".zip"))
    files = (file for file in _members(source) if not _UNUSED_STANDARD.match(file[0]))
    with zipfile.ZipFile(out, "w") as packed:
        for name, content in _compiled(files):
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def libraries(wheels: str, out: str) -> None:
    files = (file for wheel in sorted(Path(wheels).glob("*.whl")) for file in _members(wheel))
    _pack(out, (file for file in files if not _UNUSED_IN_WHEELS.search(file[0])))


def licences(wheels: str, out: str) -> None:
    texts = (
        f"==== {name} ====\n\n".encode() + content
        for wheel in sorted(Path(wheels).glob("*.whl"))
        for name, content in _members(wheel)
        if re.search(r"\.dist-info/.*(LICEN[CS]E|COPYING)", name, re.IGNORECASE)
    )
    Path(out).write_bytes(b"\n\n".join(texts))


def package(source: str, locales: str, out: str) -> None:
    paths = sorted(path for path in Path(source).rglob("*") if path.suffix in (".py", ".toml"))
    named = [(path.relative_to(source).as_posix(), path) for path in paths]
    named += [(f"baccarat/locales/{path.name}", path) for path in sorted(Path(locales).iterdir())]
    _pack(out, ((name, path.read_bytes()) for name, path in named if not _UNUSED_HERE.match(name)))


def _members(archive: str | Path) -> Iterator[_File]:
    with zipfile.ZipFile(archive) as opened:
        yield from ((name, opened.read(name)) for name in opened.namelist() if name[-1] != "/")


def _compiled(files: Iterable[_File]) -> Iterator[_File]:
    for name, content in files:
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=2)
            yield f"{name}c", MAGIC_NUMBER + _NO_SOURCE + marshal.dumps(code)
        else:
            yield name, content


def _pack(out: str, files: Iterable[_File]) -> None:
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, content in _compiled(files):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    Path(out).write_bytes(gzip.compress(plain.getvalue(), mtime=0))
