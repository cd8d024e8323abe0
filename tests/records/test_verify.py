from hashlib import sha256

import pytest

import baccarat

RULES = "standard"
HASH = sha256(f"baccarat shoe\nseed: 7\ndecks: 8\nrules: {RULES}\n".encode()).hexdigest()
RECORD = f"""baccarat record 1

shoe 1
rules: {RULES}
decks: 8
seed: 7
cut: 208
P 6c Qd / Qh Jh 5d
"""


def test_a_typed_record_is_verified_by_the_documented_hash(cli, rule_file):
    run = cli("verify", rule_file(RECORD, "shoe.txt"), "--hash", HASH.upper())
    assert (run.status, run.out.splitlines()[-1]) == (0, "Verified.")
    assert "closed early" in run.out


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("6c Qd", "6c Qs", "Coup 1 is recorded as P 6c Qs"),
        ("P 6c", "B 6c", "Coup 1 is recorded as B"),
        ("cut: 208", "cut: 9", "Coup 1"),
        ("seed: 7", "seed: 8", "No shoe here has the hash"),
        ("standard", "ez", "No shoe here has the hash"),
    ],
)
def test_a_changed_record_fails(cli, rule_file, old, new, fault):
    run = cli("verify", rule_file(RECORD.replace(old, new), "shoe.txt"), "--hash", HASH)
    assert (run.status, fault in run.out) == (1, True)
    (shoe,) = baccarat.read_record(rule_file(RECORD.replace(old, new), "shoe.txt"))
    assert baccarat.verify_shoe(shoe, HASH) is False


def test_the_library_verifies_against_the_hash_that_was_kept(rule_file):
    (shoe,) = baccarat.read_record(rule_file(RECORD, "shoe.txt"))
    assert (baccarat.verify_shoe(shoe, HASH), baccarat.verify_shoe(shoe, "0" * 64)) == (True, False)
    with pytest.raises(baccarat.MalformedInputError, match="Copy all of it"):
        baccarat.verify_shoe(shoe, HASH[:-1])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seed: 7\n", "", "lacks a seed"),
        ("record 1", "record 2", "format '2'"),
        ("standard", "house.toml", "A record's rules are"),
        ("6c", "6x", "Line 8"),
    ],
)
def test_a_record_that_cannot_be_dealt_again(cli, rule_file, old, new, cause):
    run = cli("verify", rule_file(RECORD.replace(old, new), "shoe.txt"))
    assert (run.status, cause in run.err) == (2, True)


@pytest.mark.parametrize(
    ("notes", "fault"),
    [
        ("totals 6 5; not bpn", None),
        ("totals ? 5", None),
        ("totals 7 5", "Player's total is recorded as 7, but 6c Qd comes to 6."),
        ("totals 6 4", "Banker's total is recorded as 4, but Qh Jh 5d comes to 5."),
        ("has b", "A Banker pair is recorded, but the first two cards are Qh Jh."),
        ("has p", "A Player pair is recorded, but the first two cards are 6c Qd."),
        ("has n", "A natural is recorded, but Player began with 6c Qd and Banker with Qh Jh."),
    ],
)
def test_totals_and_flags_must_agree_with_the_cards(cli, rule_file, notes, fault):
    path = rule_file(RECORD.replace("5d", f"5d; {notes}"), "shoe.txt")
    run = cli("verify", path, "--hash", HASH)
    assert (run.status, f"Coup 1: {fault}" in run.out) == ((1, True) if fault else (0, False))
    assert baccarat.verify_shoe(baccarat.read_record(path)[0], HASH) is (fault is None)


def test_a_shoe_closed_before_its_first_coup_verifies_and_says_so(cli, rule_file):
    run = cli("verify", rule_file(RECORD.partition("P 6c")[0], "shoe.txt"), "--hash", HASH)
    assert (run.status, "no coup was compared" in run.out) == (0, True)
    assert "Every card" not in run.out


@pytest.mark.parametrize(
    ("heading", "number", "name"),
    [("shoe 2", 2, "2"), ("shoe Friday late", 1, "Friday late"), ("shoe", 1, "1")],
)
def test_a_shoe_goes_by_its_own_name(cli, heading, number, name):
    record = RECORD.replace("shoe 1", heading)
    assert cli("verify", "-", typed=record).out.startswith(f"Shoe {name}: cut at 208")
    (shoe,) = cli("verify", "-", "--json", typed=record).json["shoes"]
    assert (shoe["shoe"], shoe["name"]) == (number, name)
    assert f"Shoe {name} lacks" in cli("verify", "-", typed=record.replace("seed: 7\n", "")).err
    assert f"Shoe {name}: " in cli("verify", "-", typed=record.replace("decks: 8", "decks: 0")).err
