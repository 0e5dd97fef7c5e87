"""A played hand and its review as JSON values."""

from dataclasses import asdict
from typing import Any

from trainer.formats.hand_values import hand_from, hand_values
from trainer.formats.range_text import format_range, parse_range
from trainer.formats.versions import check_version
from trainer.poker.actions import Move
from trainer.study.grading import Verdict
from trainer.study.hands.findings import Finding, KeptHand, ReviewedOption

VERSION = 2  # adds the findings against the pool, and those of a three-way solve


def document_of(kept: KeptHand) -> dict[str, Any]:
    return {
        "version": VERSION,
        **hand_values(kept.hand),
        "ranges": {str(player): format_range(hands) for player, hands in kept.ranges.items()},
        **{
            key: None if findings is None else list(map(_finding_document, findings))
            for key, findings in (
                ("solved", kept.solved),
                ("graded", kept.graded),
                ("three_way", kept.three_way),
            )
        },
    }


def kept_from(document: Any) -> KeptHand:
    check_version(document, VERSION, "a saved hand")
    hand = hand_from(document)
    ranges = {int(player): parse_range(text) for player, text in document["ranges"].items()}
    lists = document["solved"], document.get("graded"), document.get("three_way")
    return KeptHand(
        hand, ranges, *(None if each is None else tuple(map(_finding_from, each)) for each in lists)
    )


def _finding_document(finding: Finding) -> dict[str, Any]:
    return asdict(finding) | {
        "options": [(label, str(move), *rest) for label, move, *rest in finding.options]
    }


def _finding_from(document: Any) -> Finding:
    return Finding(
        at=document["at"],
        pool=document.get("pool", ""),
        verdict=document["verdict"] and Verdict(document["verdict"]),
        loss=document["loss"],
        loss_pct=document["loss_pct"],
        options=tuple(
            ReviewedOption(label, Move[move.upper()], *rest) for label, move, *rest in document["options"]
        ),
        reasons=tuple(document["reasons"]),
        caveats=tuple(document["caveats"]),
        spot=document["spot"],
        line=document["line"],
    )
