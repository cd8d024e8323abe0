"""Finding a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

SHELL = "chromium-headless-shell"
"""The whole browser also draws its own toolbar for each test, which is much slower."""


def find():
    """None leaves Playwright to use its own."""
    names = (os.environ.get("CHROMIUM", SHELL), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__" and not find():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        install = f"apt-get install -qq --no-install-recommends {SHELL} fonts-liberation"
        subprocess.run(install.split(), check=True, stdout=subprocess.DEVNULL)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
