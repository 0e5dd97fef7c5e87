"""A stored attempt in words: as a row of the list, and in full."""

from contextlib import suppress
from dataclasses import dataclass

from trainer.poker.cards import combo_text
from trainer.poker.errors import InputError
from trainer.poker.situation import Situation, decision_at
from trainer.study.answer import Answer
from trainer.study.attempt import Attempt, AttemptKind
from trainer.study.grading import MIXED
from trainer.study.progress.report import KIND_LABELS, value_label
from trainer.wording.actions import action_label, story
from trainer.wording.units import Unit

HEADINGS = ("When", "Street", "Question", "You", "Grade", "Lost")


@dataclass(frozen=True, slots=True, kw_only=True)
class Recall:
    situation: Situation | None
    title: str
    story: str
    labels: tuple[str, ...]  # one for each action
    verdict: str


def cells(answer: Answer) -> tuple[str, ...]:
    hand = "" if answer.hand is None else f"{combo_text(answer.hand)} "
    return (
        f"{answer.at.day} {answer.at:%b %H:%M}",
        value_label("street", answer.facets.street),
        f"{hand} {value_label('hand_class', answer.facets.hand_class) or answer.prompt}".strip(),
        answer.chosen or "no answer",
        "Excused" if answer.excused and answer.grade != "correct" else answer.grade.capitalize(),
        f"{answer.charged_percent:.1f}%" if answer.charged_percent else "",
    )


def frequency_text(frequency: float) -> str:
    """A small one keeps a decimal, so that it is not rounded up to the 5% that makes an answer correct.

    >>> [frequency_text(each) for each in (0, 0.0499, 0.31)]
    ['0%', '4.9%', '31%']
    """
    return f"{int(1000 * frequency) / 10:g}%" if frequency < MIXED else f"{frequency:.0%}"


def recall(attempt: Attempt, unit: Unit) -> Recall:
    situation, facets = _situation(attempt), attempt.facets
    labels, lines = attempt.actions, [attempt.prompt]
    if situation and tuple(map(str, situation.actions)) == attempt.actions:
        labels = tuple(action_label(situation, action, unit) for action in situation.actions)
    if situation and attempt.kind is not AttemptKind.ROUTINE:  # whose prompt tells the story
        streets = story(situation, situation.player, unit)
        lines += [f"{str(street).capitalize()}: {told}" for street, told in streets.items()]
        lines.append(
            f"The pot is {unit.text(situation.pot)}, "
            f"and you have {unit.text(situation.behind(situation.player))}."
        )
    named = (value_label(facet, getattr(facets, facet)) for facet in ("street", "seat", "pot_type"))
    chosen = dict(zip(attempt.actions, labels, strict=True)).get(attempt.chosen, attempt.chosen)
    return Recall(
        situation=situation,
        title=" · ".join(filter(None, named)) or KIND_LABELS[attempt.kind],
        story="\n".join(filter(None, lines)),
        labels=labels,
        verdict=_verdict(attempt, chosen, unit),
    )


def _situation(attempt: Attempt) -> Situation | None:
    with suppress(InputError):
        return decision_at(attempt.spot, attempt.line) if attempt.spot else None
    return None


def _verdict(attempt: Attempt, chosen: str, unit: Unit) -> str:
    opening = f"You chose: {chosen}." if chosen else "Time ran out."
    if attempt.grade == "correct" or attempt.loss is None or not attempt.pot:
        return f"{opening} {attempt.grade.capitalize()}."
    lost = f"{unit.text(attempt.loss)}, {100 * attempt.loss / attempt.pot:.1f}% of the pot"
    if attempt.excused:
        return f"{opening} It loses {lost}, against equilibrium, but is sound against the live pool."
    return f"{opening} {attempt.grade.capitalize()}: it lost {lost}."
