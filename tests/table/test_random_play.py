"""Random commands from several seats. Money is conserved, and nothing shows before its time."""

from decimal import Decimal

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import baccarat
from baccarat.table import commands, events
from baccarat.table.machine import apply
from baccarat.table.state import TableState

RULES = baccarat.load_rules().with_decks(1)
SEATS = st.integers(1, 3)
STAKES = st.lists(
    st.tuples(st.sampled_from(["player", "banker", "tie"]), st.decimals(1, 60, places=2)),
    min_size=1,
    max_size=2,
).map(tuple)


class RandomPlay(RuleBasedStateMachine):
    @initialize(
        style=st.sampled_from(["big", "mini"]), markers=st.booleans(), seed=st.integers(0, 99)
    )
    def open(self, style, markers, seed):
        self.table, self.seed, self.in_play = TableState(RULES, markers, style), seed, 0
        for seat in (1, 2):
            self.run(commands.Sit(seat, Decimal(100)))

    def run(self, command):
        before = self.table
        try:
            self.table, happened = apply(before, command)
        except baccarat.IllegalActionError:
            return
        for event in happened:
            if isinstance(event, events.BoughtIn):
                self.in_play += event.amount
            elif isinstance(event, events.Left):
                assert event.seat.owed == 0
                self.in_play -= event.seat.balance
            elif isinstance(event, events.CoupDealt):
                left = isinstance(command, commands.Leave) and before.phase != "squeezing"
                playing = [s for s in before.seats if not (left and s.number == command.seat)]
                bets = [bet for seat in playing for bet in seat.bets]
                self.in_play += sum(baccarat.settle(event.coup, *bet).net for bet in bets)
        if self.table.phase == "shuffling":
            self.seed += 100
            self.run(commands.Shuffle(self.seed))

    @rule(seat=SEATS, stakes=STAKES, ready=st.booleans())
    def bet(self, seat, stakes, ready):
        self.run(commands.PlaceBets(seat, stakes))
        if ready:
            self.run(commands.Ready(seat))

    @rule(seat=SEATS, kind=st.sampled_from([commands.Leave, commands.BuyIn, commands.Ready]))
    def act(self, seat, kind):
        self.run(kind(seat))

    @rule()
    def sit(self):
        self.run(commands.Sit(None, Decimal(100)))

    @rule(seat=SEATS, place=st.none() | st.integers(0, 5))
    def turn(self, seat, place):
        self.run(commands.Turn(seat, place))

    @rule(
        kind=st.sampled_from([commands.Deal, commands.TakeOver, commands.Cut, commands.CloseShoe])
    )
    def deal(self, kind):
        self.run(kind())

    @invariant()
    def money_is_conserved(self):
        assert sum(seat.balance - seat.owed for seat in self.table.seats) == self.in_play

    @invariant()
    def every_stake_is_covered(self):
        for seat in self.table.seats:
            assert sum(stake for _, stake in seat.bets) <= seat.balance - seat.owed

    @invariant()
    def a_holder_has_the_largest_bet(self):
        for side, number in self.table.holders:
            stakes = {seat.number: dict(seat.bets).get(side, 0) for seat in self.table.seats}
            assert stakes[number] == max(stakes.values()) > 0


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=60, stateful_step_count=60)
