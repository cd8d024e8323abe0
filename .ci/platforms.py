"""Check that each platform in docs/installing.md gets only pinned versions, and only wheels."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": PYTHONS[:-1],
    "x86_64-pc-windows-msvc": PYTHONS,
}
# pip's own --platform would read the markers as this machine.
RESOLVE = (
    "uv pip compile pyproject.toml --all-extras --constraints constraints.txt"
    " --only-binary :all: --no-python-downloads --no-header --annotation-style line --color never"
)


def fault(target):
    command = "{} --python-platform {} --python-version {}".format(RESOLVE, *target).split()
    found = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
    if found.returncode:
        return found.stderr.strip() or "uv failed"
    loose = [row.split()[0] for row in found.stdout.splitlines() if "-c constraints.txt" not in row]
    return f"not pinned: {' '.join(loose)}" if loose else None


if __name__ == "__main__":
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = "13.0"
    targets = [(platform, python) for platform in PLATFORMS for python in PLATFORMS[platform]]
    with ThreadPoolExecutor(4) as pool:
        faults = list(pool.map(fault, targets))
    for target, cause in zip(targets, faults, strict=True):
        print(*target, cause or "ok")
    sys.exit(any(faults))
