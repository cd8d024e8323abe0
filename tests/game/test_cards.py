import pytest

from baccarat import Card, MalformedInputError, parse_cards


@pytest.mark.parametrize("typed", ["Th", "10h", "10♥", "TH", "th", "10♥\ufe0f", " 10H, "])
def test_a_card_reads_as_people_type_it(typed):
    assert parse_cards(typed) == (Card("T", "h"),)


@pytest.mark.parametrize("typed", ["As Kd", "As,Kd", "as, kd", "AsKd", ["As", Card("K", "d")]])
def test_cards_may_be_separated_in_any_usual_way(typed):
    assert list(map(str, parse_cards(typed))) == ["As", "Kd"]


def test_values():
    cards = parse_cards("A 2 3 4 5 6 7 8 9 10 J Q K 0")
    assert [card.value for card in cards] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("typed", ["Xh", "11h", "Tx", "h", "0h", "35", "\u0663"])
def test_an_unknown_card_is_named(typed):
    with pytest.raises(MalformedInputError, match=f"'{typed}' is not a card"):
        parse_cards(f"As {typed}")


def test_a_card_cannot_be_made_up():
    with pytest.raises(MalformedInputError, match="no card of rank 'Z'"):
        Card("Z", "h")
