"""A system of one's own. Try it: baccarat simulate --system examples/ask_road.py --sessions 200"""

from decimal import Decimal

import baccarat


class AskTheRoads(baccarat.System):
    """Back the side that would put red on the Big Eye Boy, and rest after three losses running."""

    losses = 0

    def bet(self, view: baccarat.View) -> dict[str, Decimal] | None:
        if self.losses == 3:
            self.losses = 0
            return None
        if view.roads.ask.banker[0] is None:
            return None
        return {"banker" if view.roads.ask.banker[0] == "red" else "player": view.unit}

    def settled(self, net: Decimal) -> None:
        if net:
            self.losses = self.losses + 1 if net < 0 else 0
