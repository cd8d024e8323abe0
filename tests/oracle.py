"""A rule file's lines, read plainly and apart from the package, for coups with whole cards."""

from collections import Counter


def listed(value):
    return value if isinstance(value, list) else [value]


def color(card):
    return "red" if card.suit in "dh" else "black"


def pair(cards):
    first, second = cards[:2]
    if first.rank != second.rank:
        return "none"
    return "suited" if first == second else "colored" if color(first) == color(second) else "mixed"


def facts(coup):
    player, banker = coup.player, coup.banker
    found = {
        "winner": coup.winner,
        "margin": abs(player.total - banker.total),
        "total_sum": player.total + banker.total,
        "cards": len(player.cards + banker.cards),
        "natural": any(len(hand.cards) == 2 and hand.total > 7 for hand in (player, banker)),
        "player_pair": pair(player.cards),
        "banker_pair": pair(banker.cards),
        "pairs_match": len({card.rank for card in player.cards[:2] + banker.cards[:2]}) == 1,
    }
    hands = {"player": player, "banker": banker}
    if coup.winner != "tie":
        hands["loser"], hands["winner"] = sorted((player, banker), key=lambda hand: hand.total)
    for name, hand in hands.items():
        found |= {f"{name}_total": hand.total, f"{name}_cards": len(hand.cards)}
    return found


def holds(has, coup):
    player, banker = coup.player.cards, coup.banker.cards
    cards = {
        "player": player,
        "banker": banker,
        "player-opening": player[:2],
        "banker-opening": banker[:2],
        "player-third": player[2:],
        "banker-third": banker[2:],
        "thirds": player[2:] + banker[2:],
        "opening": player[:2] + banker[:2],
        "all": player + banker,
    }[has["in"]]
    counted = [{"rank": card.rank, "suit": card.suit, "color": color(card)} for card in cards]
    for key in has.keys() & {"rank", "suit", "color"}:
        counted = [card for card in counted if card[key] in listed(has[key])]
    count = len(counted)
    if "same" in has:
        count = max(Counter(card[has["same"]] for card in counted).values(), default=0)
    wanted = listed(has.get("count", [1, 2, 3, 4, 5, 6]))
    return count in wanted or ("all" in wanted and count == len(cards) != 0)


def line_met(lines, coup):
    """One past the last, if none is."""
    known = facts(coup)
    for place, line in enumerate(lines):
        tests = (known.get(key) in listed(line[key]) for key in line.keys() - {"has", "pays"})
        if all(tests) and all(holds(has, coup) for has in listed(line.get("has", []))):
            return place
    return len(lines)
