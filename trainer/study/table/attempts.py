"""A graded decision at a table as the attempt that is stored, and back."""

from datetime import datetime

from trainer.formats.hand_values import hand_from, hand_values
from trainer.formats.versions import check_version
from trainer.poker.actions import Move, parse_action
from trainer.poker.hand_classes import hand_class
from trainer.poker.hand_groups import hand_group
from trainer.poker.played.hand import PlayedHand, Round
from trainer.poker.texture import texture
from trainer.poker.verdict import Verdict
from trainer.strategies.preflop.pots import PotType
from trainer.study.attempt import Attempt, AttemptKind, Facets, Source, local_now
from trainer.study.table.decision import PricedAction, TableDecision, TableGrade, TableQuestion
from trainer.wording.played_hand import tell
from trainer.wording.units import DOLLARS

VERSION = 1
_POT_TYPES = (PotType.LIMPED, PotType.SINGLE_RAISED, PotType.THREE_BET, PotType.FOUR_BET)


def preflop_raises(hand: PlayedHand) -> int:
    return sum(act.round is Round.PREFLOP and act.move >= Move.BET for act in hand.acts)


def table_facets(decision: TableDecision) -> Facets:
    hand, board = decision.hand, decision.hand.board
    street, seat = str(decision.table.round), str(hand.seats[decision.hero])
    if not board:
        return Facets(street=street, seat=seat, pot_type=str(_POT_TYPES[min(preflop_raises(hand), 3)]))
    return Facets(
        street=street,
        seat=seat,
        pot_type=str(_POT_TYPES[min(preflop_raises(hand), 3)]),
        texture=tuple(map(str, texture(board[:3]).tags)),
        hand_class=hand_class(board, decision.combo).name,
        hand_group=hand_group(board, decision.combo).name,
    )


def situation_key(decision: TableDecision) -> str:
    """The kind of situation, whatever the cards."""
    table, facets = decision.table, table_facets(decision)
    if table.round is Round.PREFLOP:
        entered = any(act.move is not Move.FOLD for act in decision.hand.acts)
        return (
            f"preflop|{min(preflop_raises(decision.hand), 2)} raises|{'entered' if entered else 'unopened'}"
        )
    facing = "facing" if table.to_call(decision.hero) else "betting"
    return f"{facets.street}|{facing}|{'multiway' if len(table.left) > 2 else 'heads-up'}|{facets.hand_group}"


def idea_key(grade: TableGrade) -> str:
    """Mistakes that share it share one review card."""
    return f"{situation_key(grade.decision)}|{grade.question.best.action.move!s}"


def table_attempt(
    grade: TableGrade,
    *,
    source: Source = Source.TABLE,
    run: str = "",
    explanation: str = "",
    seconds: float | None = None,
    review_key: str = "",
    at: datetime | None = None,
) -> Attempt:
    """`review_key` names the card that asked it."""
    question, decision = grade.question, grade.decision
    hand, options, left = decision.hand, question.options, decision.table.left
    rounds = tell(hand, DOLLARS.at(hand.big_blind, hand.currency))
    kept = {
        "version": VERSION,
        "hand": hand_values(hand),
        "pool": decision.pool,
        "chip": decision.chip,
        "beliefs": {
            str(player): [round(each, 4) for each in row]
            for player, row in decision.beliefs.items()
            if player in left
        },
        "reads": {str(player): text for player, text in decision.reads.items() if player in left},
        "options": [(option.margin, str(option.verdict), option.advisable) for option in options],
        "equity": question.equity,
    }
    return Attempt(
        kind=AttemptKind.TABLE,
        grade=str(grade.verdict),
        chosen=str(grade.chosen.action),
        actions=tuple(str(option.action) for option in options),
        # The advice is the whole of the frequency, so that a size that is never advised is never "best".
        frequencies=tuple(float(option is question.best) for option in options),
        evs=tuple(option.ev for option in options),
        loss=grade.loss,
        pot=decision.table.pot,
        big_blind=hand.big_blind,
        hand=decision.combo,
        prompt=" ".join(f"{told.round.name.capitalize()}: {told.text}." for told in rounds if told.text),
        explanation=explanation,
        seconds=seconds,
        facets=table_facets(decision),
        source=source,
        run=run,
        details={
            "players": len(left),
            "right": [at for at, option in enumerate(options) if option.verdict is Verdict.CORRECT],
            "idea": review_key or idea_key(grade),
            "reviewed": bool(review_key),
            "decision": kept,
        },
        at=at or local_now(),
    )


def grade_of(attempt: Attempt) -> TableGrade | None:
    """None if the attempt is not of a decision at a table."""
    if (kept := attempt.details.get("decision")) is None:
        return None
    check_version(kept, VERSION, "a decision at a table")
    decision = TableDecision(
        hand=hand_from(kept["hand"]),
        pool=kept["pool"],
        chip=kept["chip"],
        beliefs={int(player): tuple(row) for player, row in kept["beliefs"].items()},
        reads={int(player): text for player, text in kept["reads"].items()},
    )
    rows = zip(attempt.actions, attempt.evs, kept["options"], strict=True)
    options = tuple(
        PricedAction(parse_action(action), ev, margin, Verdict(verdict), advisable)
        for action, ev, (margin, verdict, advisable) in rows
    )
    question = TableQuestion(decision=decision, options=options, equity=kept["equity"])
    return TableGrade(question, options[attempt.actions.index(attempt.chosen)])
