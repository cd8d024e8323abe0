"""Fuzz one reader with atheris: `python tests/fuzz TARGET SECONDS`. `make fuzz` runs them all.

An input that crashes, takes 5 s or needs 1 GiB is saved in tests/fuzz/found, where it is a test.
"""

import sys
from pathlib import Path

import atheris

HERE = Path(__file__).parent
sys.path.append(str(HERE.parent))

with atheris.instrument_imports(include=["baccarat"]):
    from targets import SEEDS, TARGETS, feed

name, seconds = sys.argv[1:]
target, corpus = TARGETS[name], HERE.parents[1] / "build" / "fuzz" / name
corpus.mkdir(parents=True, exist_ok=True)
(HERE / "found").mkdir(exist_ok=True)
for number, seed in enumerate(SEEDS[target]):
    (corpus / f"seed-{number}").write_bytes(seed)
    feed(target, seed)  # so that lazy imports do not count against the time
caps = f"-max_total_time={seconds} -timeout=5 -rss_limit_mb=1024 -max_len=4096 -verbosity=0"
options = [*caps.split(), "-print_final_stats=1", f"-artifact_prefix={HERE / 'found' / name}-"]
atheris.Setup([sys.argv[0], str(corpus), *options], lambda data: feed(target, data))
atheris.Fuzz()
