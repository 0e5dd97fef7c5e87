"""What `solve` and `grade` print alike, for two players and for three."""

import textwrap
from typing import Any

import numpy as np

from trainer.poker.actions import line_text, street_start, where_text
from trainer.poker.cards import Floats, combo_text
from trainer.solver.memory import bytes_text
from trainer.solver.multiway.solution import MultiwayReport
from trainer.solver.solution import Report
from trainer.study.grading import AnyDecision, AnyGrade


def report_data(report: Report | MultiwayReport) -> dict[str, Any]:
    return {key: getattr(report, key) for key in ("iterations", "seconds", "memory_bytes", "exploitability")}


def report_text(report: Report | MultiwayReport) -> str:
    return (
        f"Exploitability {report.exploitability:.3f}% of the pot, after {report.iterations} iterations"
        f" in {report.seconds:.1f} s and {bytes_text(report.memory_bytes)}"
    )


def decision_data(decision: AnyDecision, name: str) -> dict[str, Any]:
    player, share = decision.player, _own_share(decision)
    return {
        "line": line_text(decision.situation.line),
        "player": name,
        "actions": [str(action) for action in decision.actions],
        "frequency": decision.frequency.tolist(),
        "exploitability": decision.exploitability,
        "unreliable": not decision.reliable,
        "hands": {
            combo_text(combo): {
                "share": share[combo],
                "equity": decision.equity[player, combo],
                "strategy": decision.strategy[:, combo].tolist(),
                "ev": decision.action_ev[:, combo].tolist(),
            }
            for combo in np.flatnonzero(decision.held[player])[::-1].tolist()
        },
    }


def solved_afresh(decision: AnyDecision) -> bool:
    return bool(street_start(decision.situation.line)) and decision.situation.spot.lookahead != "full"


def decision_text(decision: AnyDecision, name: str, note: str = "") -> str:
    title = f"{name} {where_text(decision.situation.line)}"
    if solved_afresh(decision):
        title += f", solved afresh to {decision.exploitability:.3f}% of this street's pot"
    rows = zip(decision.actions, decision.frequency, decision.action_ev @ _own_share(decision), strict=True)
    lines = [f"{action!s:<14}{often:7.1%}   EV if the whole range did {ev:.2f}" for action, often, ev in rows]
    rare = "" if decision.reliable else "Rarely reached: these EVs are unreliable."
    return "\n  ".join(filter(None, (title, *lines, note, rare)))


def grade_data(grade: AnyGrade, explanation: str) -> dict[str, object]:
    question = grade.question
    return {
        "ev_loss": grade.loss,
        "ev_loss_pct": grade.loss_pct,
        "ev_loss_bb": grade.loss_bb,
        "grade": str(grade.verdict),
        "actions": list(map(str, question.actions)),
        "strategy": question.strategy.tolist(),
        "ev": question.evs.tolist(),
        "reliable": question.decision.reliable,
        "exploitability": question.decision.exploitability,
        "explanation": explanation,
    }


def grade_text(grade: AnyGrade, verdict: str, explanation: str) -> str:
    question = grade.question
    rows = [
        f"{'>' if action == grade.action else ' '} {action!s:<16}{frequency:>10.1%}{ev:>12.2f}"
        for action, frequency, ev in zip(question.actions, question.strategy, question.evs, strict=True)
    ]
    heading = f"  {'action':<16}{'frequency':>10}{'EV':>12}"
    return "\n".join([verdict, "", heading, *rows, "", textwrap.fill(explanation, 100)])


def _own_share(decision: AnyDecision) -> Floats:
    return decision.share(decision.player)  # type: ignore[arg-type]  # each kind takes its own player
