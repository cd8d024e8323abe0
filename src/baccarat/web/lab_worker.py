"""One run of the lab, in a process of its own. The job comes from the server, on standard input."""

import json
import os
import pickle
import sys
from contextlib import suppress

from baccarat.simulation.results import Simulation
from baccarat.views.simulation import lab_line_json


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # the tables come first
    from baccarat.simulation.running import run

    def tell(news: float | Simulation) -> None:
        print(json.dumps(lab_line_json(news)), flush=True)

    job = pickle.load(sys.stdin.buffer)
    tell(run(job, workers=1, progress=lambda done: tell(done / job.size)))


if __name__ == "__main__":
    with suppress(BrokenPipeError, EOFError):  # the server has died
        main()
    os._exit(0)  # without trying to flush that pipe again
