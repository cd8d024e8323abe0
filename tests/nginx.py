"""Finding nginx for the proxy's tests. Run as a script, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_UNPACKED = Path(sys.prefix, "nginx")


def find():
    folders = os.environ.get("PATH", ""), "/usr/sbin", str(_UNPACKED / "usr" / "sbin")
    return shutil.which("nginx", path=os.pathsep.join(folders))


def fetch():
    """Debian's package, unpacked beside Python. Installing it would start a service on port 80."""
    if not shutil.which("apt-get"):
        sys.exit("Install nginx with your system's package manager, and try again.")
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["apt-get", "download", "-qq", "nginx"], cwd=folder, check=True)
        subprocess.run(["dpkg", "--extract", *Path(folder).glob("*.deb"), _UNPACKED], check=True)
    if not (nginx := find()):
        sys.exit("This system's nginx package holds no program. Install nginx, and try again.")
    subprocess.run([nginx, "-v"], check=True)


if __name__ == "__main__" and not find():
    fetch()
