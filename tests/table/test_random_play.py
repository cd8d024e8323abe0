"""Random commands from several seats. Money is conserved, and nothing shows before its time."""

import json
from decimal import Decimal

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import baccarat
from baccarat.table import commands, events
from baccarat.table.machine import apply
from baccarat.table.saved import restore_table, saved_table_json
from baccarat.table.standings import standings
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
        self.cashed_out = 0
        for seat in range(1, len(self.table.free_seats)):  # nearly full, so that seats change hands
            self.run(commands.Sit(seat, Decimal(100), owner=str(seat)))
            if seat > 2:
                self.run(commands.SitOut(seat))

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
                self.cashed_out += event.seat.balance - event.seat.bought_in
            elif isinstance(event, events.CoupDealt):
                left = (
                    isinstance(command, commands.Leave | commands.SitOut)
                    and before.phase != "squeezing"
                )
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

    @rule(
        seat=SEATS,
        kind=st.sampled_from(
            [commands.Leave, commands.BuyIn, commands.Ready, commands.SitOut, commands.SitIn]
        ),
    )
    def act(self, seat, kind):
        self.run(kind(seat))

    @rule(owner=st.sampled_from("123abc"), away=SEATS)
    def sit(self, owner, away):
        long_away = tuple(seat.number for seat in self.table.seats if seat.number == away)
        self.run(commands.Sit(None, Decimal(100), owner=owner, long_away=long_away))

    @rule(seat=SEATS, place=st.none() | st.integers(0, 5))
    def turn(self, seat, place):
        self.run(commands.Turn(seat, place))

    @rule(kind=st.sampled_from([commands.Deal, commands.TimeUp, commands.Cut, commands.CloseShoe]))
    def deal(self, kind):
        self.run(kind())

    @invariant()
    def money_is_conserved(self):
        everyone = self.table.seats + self.table.absent
        assert sum(seat.balance - seat.owed for seat in everyone) == self.in_play
        won = self.in_play - sum(seat.bought_in for seat in everyone) + self.cashed_out
        assert sum(standing.net for standing in standings(self.table)) == won

    @invariant()
    def it_is_saved_whole(self):
        empty = TableState(RULES, self.table.markers, self.table.style)
        saved = json.loads(json.dumps(saved_table_json(self.table)))
        assert restore_table(empty, saved) == self.table

    @invariant()
    def every_stake_is_covered(self):
        for seat in self.table.seats:
            assert sum(stake for _, stake in seat.bets) <= seat.balance - seat.owed

    @invariant()
    def a_holder_has_the_largest_bet_of_those_who_were_playing(self):
        for side, number in self.table.holders:
            stakes = {
                seat.number: dict(seat.bets).get(side, 0)
                for seat in self.table.playing
                if seat.ready or seat.number == number
            }
            assert stakes[number] == max(stakes.values()) > 0


TestRandomPlay = RandomPlay.TestCase
TestRandomPlay.settings = settings(max_examples=60, stateful_step_count=60)
