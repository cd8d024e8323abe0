"""The game's own words, for the sentences that name them."""

from baccarat.common.sentences import Sentence, say
from baccarat.game.cards import ANY_TEN

WINNERS: dict[str, Sentence] = {
    "player": say("player", "Player"),
    "banker": say("banker", "Banker"),
    "tie": say("tie", "Tie"),
}
RANK_NAMES = {
    "A": say("rank-a", "an ace"),
    "2": say("rank-2", "a 2"),
    "3": say("rank-3", "a 3"),
    "4": say("rank-4", "a 4"),
    "5": say("rank-5", "a 5"),
    "6": say("rank-6", "a 6"),
    "7": say("rank-7", "a 7"),
    "8": say("rank-8", "an 8"),
    "9": say("rank-9", "a 9"),
    "T": say("rank-t", "a 10"),
    "J": say("rank-j", "a jack"),
    "Q": say("rank-q", "a queen"),
    "K": say("rank-k", "a king"),
    ANY_TEN: say("rank-any-ten", "a ten"),
}
"""Cards as a dealer calls them."""
