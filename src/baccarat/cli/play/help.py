"""The prompt's help and hints. Commands are placeholders, so that no translation changes one."""

from baccarat.cli.typed import example_bet
from baccarat.cli.wording import help_rows, with_commas
from baccarat.cli.wrapping import wrap
from baccarat.common.sentences import Sentence, say
from baccarat.game.names import typed_name
from baccarat.game.rules import RuleSet
from baccarat.table.state import TableState

# Translators: the key.
_ENTER = say("enter-key", "Enter")
_AIM = say(
    "help-aim",
    "Bet on which hand ends nearer 9. Aces count 1, tens and faces 0, and only the last digit of "
    "the sum counts.",
)
_COMMANDS = (
    (_ENTER, say("help-enter", "repeat your last bets")),
    ("double", say("help-double", "double your last bets, and deal")),
    ("b all, all", say("help-all", "go all in on Banker, or your last bet")),
    ("watch [N], w", say("help-watch", "watch N coups without betting")),
    ("history [N]", say("help-history", "the coups of this shoe, or of shoe N")),
    ("new shoe", say("help-new-shoe", "end this shoe, and shuffle another")),
    ("roads, r", say("help-roads", "all five roads (the scoreboards)")),
    ("pays, pays tie", say("help-pays", "what every bet pays, or just one")),
    ("odds, odds tie", say("help-odds", "the next coup's odds, from cards seen")),
    ("rules", say("help-rules", "the shoe, limits and drawing rules")),
    ("buy", say("help-buy", "more play money, when you are broke")),
    ("quit, q", say("help-quit", "settle up and leave")),
)
_SQUEEZING = say("help-squeeze", "You squeeze the hands that you bet on:")
_SQUEEZE_COMMANDS = (
    (_ENTER, say("help-peel", "peek at a card's edge, then turn it")),
    ("turn", say("help-turn", "turn all your cards at once")),
)


def help_page(table: TableState, width: int) -> list[str]:
    names = {bet.name: typed_name(bet) for bet in table.rules.bets}
    several = f"{names.get('banker', 'banker')} 10 {names.get('tie', 'tie')} 5"
    betting = (
        ("b 10, p 10, t 5", say("help-bet", "bet on Banker, Player or Tie, and deal")),
        (several, say("help-several", "several bets by name; side bets too")),
    )
    rows = wrap(str(_AIM), width) + help_rows([*betting, *_COMMANDS], width)
    if table.style == "mini":
        return rows
    squeeze = wrap(str(_SQUEEZING), width) + help_rows(_SQUEEZE_COMMANDS, width)
    return squeeze + rows if table.phase == "squeezing" else rows + squeeze


def first_hint(rules: RuleSet) -> Sentence:
    bet = say("hint-bet", "Type a bet, such as {example}.", example=example_bet(rules))
    return bet.then(other_commands("watch", "roads", "pays", "odds", "help", "quit"))


def other_commands(*commands: str) -> Sentence:
    return say("hint-commands", "Commands: {commands}.", commands=with_commas(commands))
