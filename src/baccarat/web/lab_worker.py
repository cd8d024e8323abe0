"""One run of the lab, in a process of its own. The server sends the work on standard input."""

import json
import os
import pickle
import sys
from contextlib import suppress

from baccarat.common.errors import BaccaratError, sentence_of
from baccarat.common.languages import speaking
from baccarat.common.sentences import Sentence
from baccarat.simulation.job import Job
from baccarat.simulation.results import DerivedCount, Simulation
from baccarat.views.lab import lab_line_json


def tell(news: float | Simulation | DerivedCount | Sentence) -> None:
    print(json.dumps(lab_line_json(news)), flush=True)


def main() -> None:
    """The work is a job; or a count that is wanted; or None, just to compile."""
    if hasattr(os, "nice"):
        os.nice(10)  # the tables come first
    from baccarat.simulation.counting.deriving import derive
    from baccarat.simulation.running import run
    from baccarat.simulation.warming import warm

    work = pickle.load(sys.stdin.buffer)
    try:
        if isinstance(work, Job):
            tell(run(work, workers=1, progress=lambda done: tell(done / work.size)))
        elif work:
            tell(derive(work, workers=1, progress=tell))
        else:
            warm()
    except BaccaratError as error:
        tell(sentence_of(error))


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # a run has one core
    with suppress(BrokenPipeError, EOFError), speaking(sys.argv[1]):  # the server may die
        main()
    os._exit(0)  # without trying to flush that pipe again
