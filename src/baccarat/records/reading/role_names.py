"""What each role of a column is called, for a reader who has no `--column` to type it in."""

from baccarat.common.sentences import Sentence, say
from baccarat.game.terms import WINNERS

_NAMES = {
    # Translators: Each "role-" message is what a file's column holds: "result from 'Winner'".
    "result": say("role-result", "result"),
    "shoe": say("role-shoe", "shoe"),
    "table": say("role-table", "casino table"),
    "coup": say("role-coup", "coup number"),
    "date": say("role-date", "date"),
    "time": say("role-time", "time"),
    "cards": say("role-cards", "cards"),
    "natural": say("role-natural", "natural"),
    "pairs": say("role-pairs", "pairs"),
    "player-banker-totals": say("role-totals", "Player's and Banker's totals"),
    "banker-player-totals": say("role-totals-reversed", "Banker's and Player's totals"),
    "bet": say("role-bet", "bet"),
    "bets": say("role-bets", "bets"),
    "stake": say("role-stake", "stake"),
    "net": say("role-net", "amount won or lost"),
}
_OF_A_SIDE = {
    "": say("role-hand", "{side}'s cards"),
    "total": say("role-total", "{side}'s total"),
    "pair": say("role-pair", "{side} pair"),
    "drew": say("role-drew", "whether {side} drew"),
    "wins": say("role-wins", "whether the result was {side}"),
    "stake": say("role-side-stake", "stake on {side}"),
}


def role_name(role: str) -> Sentence:
    if role in _NAMES:
        return _NAMES[role]
    whose, _, what = role.partition("-")
    if whose == "shoe":
        return say("role-detail", "details of the shoe")
    if whose == "card":
        return say("role-card", "card {number}", number=int(what))
    if what.isdigit():
        return say(
            "role-side-card", "{side}'s card {number}", side=WINNERS[whose], number=int(what)
        )
    return _OF_A_SIDE[what].fill(side=WINNERS[whose])
