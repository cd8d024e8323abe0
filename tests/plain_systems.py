"""A system file read as plainly as can be, sharing nothing with the simulator but the dealer."""

from decimal import Decimal
from fractions import Fraction
from math import floor

import baccarat

ROADS = ["big-eye-boy", "small-road", "cockroach-pig"]
CENT = Decimal("0.01")


def choose(table, results):
    sides = results.replace("T", "")
    fitting = [pattern for pattern in table.get("after", {}) if sides.endswith(pattern)]
    choice = table.get("otherwise", "none" if "after" in table or "road" in table else "banker")
    if fitting:
        choice = table["after"][max(fitting, key=len)]
    elif "road" in table:
        ask = baccarat.Roads(results, ()).ask
        for side in ("banker", "player"):
            if getattr(ask, side)[ROADS.index(table["road"])] == table["color"]:
                choice = side
    if choice in ("follow", "oppose"):
        same = (sides[-1:] == "B") == (choice == "follow")
        return ("banker" if same else "player") if sides else None
    return None if choice == "none" else choice


class Stake:
    def __init__(self, table):
        self.table, self.line = table, list(table.get("line", []))
        self.place, self.grind_units, self.grind_profit, self.ran_out = 0, 1, 0, False

    @property
    def units(self):
        if "grind" in self.table:
            return self.grind_units
        if self.line:
            return self.line[0] + self.line[-1] if len(self.line) > 1 else self.line[0]
        steps = [Decimal(str(step)) for step in self.table.get("steps", [1])]
        while self.place >= len(steps):
            steps.append(2 * steps[-1] - steps[-2])
        return steps[self.place]

    def after(self, result):
        if "grind" in self.table:
            self.grind_profit += self.units if result == "win" else -self.units
            if self.grind_profit >= self.table["grind"]:
                self.grind_units, self.grind_profit = 1, 0
            elif result == "win":
                self.grind_units = min(self.units + 1, self.table["grind"] - self.grind_profit)
        elif self.line:
            crossed = result == self.table.get("cancel", "win")
            self.line = self.line[1:-1] if crossed else [*self.line, min(self.units, 2**40)]
            if len(self.line) in (0, 256):
                self.line = list(self.table["line"])
        else:
            move, end = self.table.get(result, "start"), self.table.get("end", "start")
            last = len(self.table.get("steps", [1])) - 1
            self.place = 0 if move == "start" else max(self.place + move, 0)
            if self.place > last and end != "continue":
                self.ran_out = end == "stop"
                self.place = max(last + end, 0) if type(end) is int else last * (end == "stay")


def true_count(tags, seen, decks):
    running = sum(tags[(card.value - 1) % 10] for card in seen)
    return Fraction(running * 52, 52 * decks - len(seen))


def play(system, rules, session, shoes, count=None):
    """Each coup's bet, stake and net result. `shoes` has each one's burn card and coups."""
    stop, to_wait = system.get("stop", {}), system.get("wait", {}).get("losses", 0)
    table, unit, balance = system.get("choose", {}), session.unit, session.bankroll
    choices = [*table.get("after", {}).values(), table.get("otherwise")]
    if "road" in table or "follow" in choices or "oppose" in choices:
        choices += ["banker", "player"]
    bets = [bet for bet in choices if bet not in (None, "none", "follow", "oppose")] or ["banker"]
    smallest = min(rules.limits(bet)[0] for bet in bets)
    stake, rows = Stake(system.get("stake", {})), []
    for burn_card, coups in shoes:
        results, seen, paper, real, start, stopped = "", [burn_card], 0, 0, balance, False
        for coup in coups:
            bet, row = None if stopped else choose(table, results), (None, 0, 0)
            if count and true_count(count[0], seen, rules.decks) < count[1]:
                bet = None
            if bet:
                low, high = rules.limits(bet)
                fell = coup.settle(bet, low).result
                if paper < to_wait:
                    paper = {"win": 0, "lose": paper + 1, "push": paper}[fell]
                else:
                    wanted = floor(stake.units * unit / CENT) * CENT
                    if (amount := min(max(wanted, low), high, balance)) >= low:
                        row = bet, amount, coup.settle(bet, amount).net
                    if row[2]:
                        stake.after("win" if row[2] > 0 else "loss")
                    paper, real = {"win": (0, 0), "lose": (paper, real + 1), "push": (paper, real)}[
                        fell
                    ]
            balance += row[2]
            rows.append(row)
            results, seen = results + coup.winner[0].upper(), [*seen, *coup.cards]
            stopped |= stake.ran_out or real == stop.get("losses")
            stopped |= "ahead" in stop and balance - start >= Decimal(str(stop["ahead"])) * unit
            stopped |= "behind" in stop and start - balance >= Decimal(str(stop["behind"])) * unit
            net = balance - session.bankroll
            left = (session.goal and net >= session.goal) or (
                session.stop_loss and -net >= session.stop_loss
            )
            if left or balance < smallest or (not session.shoes and len(rows) == session.coups):
                return rows
        if stopped:
            stake = Stake(system.get("stake", {}))
    return rows
