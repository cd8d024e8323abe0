"""What the routes share."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from baccarat.app.menu import Menu
from baccarat.web.address import Address
from baccarat.web.connections import Connections
from baccarat.web.database import Database
from baccarat.web.lab_runs import Lab
from baccarat.web.tables.pit import Pit
from baccarat.web.workers import ODDS_REFUSALS, Workers


@dataclass(frozen=True, slots=True)
class House:
    address: Address
    menu: Menu
    database: Database
    pit: Pit
    connections: Connections
    lab: Lab = field(default_factory=Lab)
    file_workers: Workers = field(default_factory=Workers)
    card_workers: Workers = field(default_factory=Workers)
    """Apart from those, so that slow imports hold up nobody's score card."""
    odds_workers: Workers = field(default_factory=lambda: Workers(refusals=ODDS_REFUSALS))
    rules_workers: Workers = field(default_factory=lambda: Workers(refusals=ODDS_REFUSALS))
    """They check a new table's rules and price nothing, so that no price delays its opening."""


async def _house(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house)]
