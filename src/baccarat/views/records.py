"""What audits, verifications and conversions find. Records themselves are in `records.shapes`."""

from typing_extensions import TypedDict

from baccarat.game.terms import WINNERS
from baccarat.records.audit import Audit, Fault
from baccarat.records.fairness import Verdict, Verification
from baccarat.records.luck import Luck, Share


class FaultJson(TypedDict):
    shoe: int
    coup: int
    kind: str
    message: str


class ShareJson(TypedDict):
    what: str
    count: int
    out_of: int
    low: float
    high: float
    expected: float


class OutcomeJson(ShareJson):
    label: str
    """`what`, in the language that was asked for."""


class LuckJson(TypedDict):
    outcomes: list[OutcomeJson]
    streaks: list[ShareJson]
    after_streaks: list[ShareJson]
    unusual: bool
    small_sample: bool
    verdict: list[str]


class AuditJson(TypedDict):
    shoes: int
    coups: int
    coups_with_cards: int
    banker: int
    player: int
    tie: int
    fault_count: int
    faults: list[FaultJson]
    luck: LuckJson
    checked: dict[str, int]
    unused: list[str]
    reading: list[str]


class VerdictJson(TypedDict):
    shoe: int
    name: str
    hash: str
    kept: bool
    cut: int
    coups: int
    finished: bool
    faults: list[str]


class VerificationJson(TypedDict):
    verified: bool
    unmatched_hashes: list[str]
    shoes: list[VerdictJson]


class ConversionJson(TypedDict):
    shoes: int
    coups: int
    out: str
    reading: list[str]


def audit_json(audit: Audit) -> AuditJson:
    return {
        "shoes": audit.shoes,
        "coups": audit.coups,
        "coups_with_cards": audit.coups_with_cards,
        "banker": audit.banker,
        "player": audit.player,
        "tie": audit.tie,
        "fault_count": audit.fault_count,
        "faults": list(map(fault_json, audit.faults)),
        "luck": luck_json(audit.luck),
        "checked": dict(audit.checked),
        "unused": list(audit.unused),
        "reading": list(audit.reading),
    }


def luck_json(luck: Luck) -> LuckJson:
    return {
        "outcomes": list(map(_outcome, luck.outcomes)),
        "streaks": list(map(_share, luck.streaks)),
        "after_streaks": list(map(_share, luck.after_streaks)),
        "unusual": luck.unusual,
        "small_sample": luck.small_sample,
        "verdict": list(luck.verdict),
    }


def fault_json(fault: Fault) -> FaultJson:
    return {"shoe": fault.shoe, "coup": fault.coup, "kind": fault.kind, "message": fault.message}


def verification_json(found: Verification) -> VerificationJson:
    return {
        "verified": found.verified,
        "unmatched_hashes": list(found.unmatched),
        "shoes": list(map(_verdict, found.shoes)),
    }


def conversion_json(shoes: int, coups: int, out: str, reading: list[str]) -> ConversionJson:
    return {"shoes": shoes, "coups": coups, "out": out, "reading": reading}


def _share(share: Share) -> ShareJson:
    return {
        "what": share.what,
        "count": share.count,
        "out_of": share.out_of,
        "low": share.low,
        "high": share.high,
        "expected": share.expected,
    }


def _outcome(share: Share) -> OutcomeJson:
    return {**_share(share), "label": str(WINNERS[share.what.lower()])}


def _verdict(verdict: Verdict) -> VerdictJson:
    return {
        "shoe": verdict.shoe,
        "name": verdict.name,
        "hash": verdict.hash,
        "kept": verdict.kept,
        "cut": verdict.cut,
        "coups": verdict.coups,
        "finished": verdict.finished,
        "faults": list(map(str, verdict.faults)),
    }
