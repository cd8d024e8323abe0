"""The Import dialog says how a record was read, but only what its reader could not assume."""

from baccarat.app.importing import read_cards

A_TABLE = "A table, separated by commas."


def account(text):
    options = {"codes": "", "split": "auto", "encoding": "", "result": ""}
    return read_cards(text.encode(), "", **options)["reading"]


def test_our_own_csv_needs_no_explaining(cli, tmp_path):
    cli("convert", "-", path := tmp_path / "ours.csv", typed="BBPT")
    assert account(path.read_text("utf-8")) == [A_TABLE]


def test_a_guess_or_an_unused_column_is_still_named():
    assert account("Shoe,Winner,Dealer\n1,庄,Al\n1,闲,Al") == [
        A_TABLE,
        "The columns that were read include result from 'Winner'.",
        "Codes: 庄 = Banker, 闲 = Player.",
        "Not used: 'Dealer'.",
    ]
