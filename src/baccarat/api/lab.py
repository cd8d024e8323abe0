"""The lab's requests. They hold names and data only: no code and no path."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from baccarat.api.bodies import checked
from baccarat.app import lab
from baccarat.app.menu import Menu
from baccarat.common.errors import MalformedInputError
from baccarat.records.document import ShoeDocument
from baccarat.simulation.counting.question import USUAL_RISK, Question, make_question
from baccarat.simulation.job import Job
from baccarat.simulation.terms import COUPS_AND_SHOES, Session
from baccarat.views.lab import OwnSystemJson, ReplayedJson, WatchedJson

_Short = Annotated[str, Field(max_length=200)]
_Seed = Annotated[str, Field(pattern=r"^[0-9]{1,30}$")]
_Runner = Annotated[
    _Short | None,
    Field(description="Any secret. A run takes the place of the last one that gave the same."),
]
_Own = Annotated[dict[str, Any], Field(description="A system, under the keys of its file.")]


class _UnderRules(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rules: str = "standard"


class _AtATable(_UnderRules):
    bet: _Short = Field("banker", description="One of the table's, or of the catalogue.")


class OwnSystem(_UnderRules):
    own: _Own

    def read_back(self, menu: Menu) -> OwnSystemJson:
        return lab.read_back(self.own, menu.find(self.rules))


class _Systems(_AtATable):
    systems: Annotated[list[_Short], Field(max_length=16)] = []
    own: _Own | None = None
    bankroll: _Short = "1000"
    unit: _Short | None = None
    minimum: _Short | None = None
    maximum: _Short | None = None
    stop_loss: _Short | None = None
    goal: _Short | None = None

    def chosen(self, menu: Menu, **length: Any) -> lab.Chosen:
        terms = self.model_dump(
            include={"bankroll", "unit", "minimum", "maximum", "stop_loss", "goal"}
        )
        session = Session(**terms, **length)
        return lab.choose(menu.find(self.rules), self.bet, self.systems, self.own, session)


class Experiment(_Systems):
    seed: _Seed
    count: _Short | None = Field(None, description="Tags. The count bets one unit on `bet`.")
    trigger: _Short = "0"
    running: bool = Field(False, description="Whether the trigger is a running count.")
    sessions: int = 5000
    coups: int = 500
    shoes: int | None = Field(None, description="A session's length, in place of `coups`.")
    runner: _Runner = None

    def job(self, menu: Menu) -> Job:
        if self.shoes is not None and "coups" in self.model_fields_set:
            raise MalformedInputError(COUPS_AND_SHOES)
        chosen = self.chosen(menu, coups=self.coups, shoes=self.shoes)
        return lab.plan_run(
            chosen, int(self.seed), self.sessions, self.count, self.trigger, self.running
        )


class CountWanted(_AtATable):
    level: int | None = None
    risk: _Short = USUAL_RISK
    runner: _Runner = None

    def question(self, menu: Menu) -> Question:
        rules = lab.with_bet(menu.find(self.rules), self.bet)
        return make_question(rules, self.bet, level=self.level, risk=self.risk)


class ShoeToWatch(_Systems):
    seed: _Seed = "0"
    shoe: ShoeDocument | None = Field(None, description="In place of the seed's shoe.")


class ShoesToReplay(_Systems):
    shoes: Annotated[list[ShoeDocument], Field(min_length=1)]


def watch(body: bytes, menu: Menu) -> WatchedJson:
    asked = checked(ShoeToWatch, body)
    return lab.watch(
        asked.chosen(menu), int(asked.seed), asked.shoe.recorded() if asked.shoe else None
    )


def replay(body: bytes, menu: Menu) -> ReplayedJson:
    asked = checked(ShoesToReplay, body)
    return lab.replay(asked.chosen(menu), [shoe.recorded() for shoe in asked.shoes])
