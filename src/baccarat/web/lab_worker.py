"""One run of the lab, in a process of its own. The job comes from the server, on standard input."""

import json
import os
import pickle
import sys


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # the tables come first
    from baccarat.simulation.running import run
    from baccarat.simulation.tabulate import simulation_document

    def say(**message: object) -> None:
        print(json.dumps(message), flush=True)

    job = pickle.load(sys.stdin.buffer)
    say(
        result=simulation_document(
            run(job, workers=1, progress=lambda done: say(progress=done / job.size))
        )
    )


if __name__ == "__main__":
    main()
