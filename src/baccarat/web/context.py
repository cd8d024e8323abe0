"""What the routes share."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from baccarat.app.menu import Menu
from baccarat.web.address import Address
from baccarat.web.database import Database
from baccarat.web.tables.pit import Pit


@dataclass(frozen=True, slots=True)
class House:
    address: Address
    menu: Menu
    database: Database
    pit: Pit


async def _house(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house)]
