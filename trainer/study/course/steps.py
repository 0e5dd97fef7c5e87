"""A lesson's text, a step at a time. Each step is a Jinja template, so its figures are computed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import jinja2

from trainer.formats.range_text import parse_range
from trainer.poker import formulas
from trainer.poker.actions import CHECK, Player
from trainer.poker.cards import parse_cards
from trainer.poker.money import money_text
from trainer.poker.situation import situation_at
from trainer.strategies.rule_tables import four_groups
from trainer.study import counting
from trainer.study.course import session_sums, toys, zero_one
from trainer.study.course.blocks import Block, parse_blocks
from trainer.study.course.lessons import LESSON_FOLDER
from trainer.study.course.places import DecideAtPlace, place, scenario
from trainer.study.course.playbook_figures import playbook_figures
from trainer.study.course.readings import Reading
from trainer.study.course.rivers import river
from trainer.study.course.side_by_side import side_by_side
from trainer.study.drill.catalog import ROUTINE


@dataclass(frozen=True, slots=True)
class LessonStep:
    title: str
    template: str

    @property
    def labs(self) -> list[str]:
        return re.findall(r"^```lab (\S+)", self.template, re.MULTILINE)

    def text(self, decide: DecideAtPlace) -> str:
        """The Markdown, with every figure filled in."""
        return _environment().from_string(self.template).render(_solver_figures(decide))

    def blocks(self, decide: DecideAtPlace) -> tuple[Block, ...]:
        return parse_blocks(self.text(decide))


@cache
def steps_of(lesson_id: str) -> tuple[LessonStep, ...]:
    """Every second-level heading opens a step."""
    _, *pieces = re.split(r"^## (.+)\n", (LESSON_FOLDER / f"{lesson_id}.md").read_text("utf-8"), flags=re.M)
    return tuple(map(LessonStep, pieces[::2], pieces[1::2]))


def fixed_percent(share: float, places: int = 0) -> str:
    return f"{share:z.{places}%}"


def dollars(amount: float, places: int = 0) -> str:
    return money_text(round(amount, places))


def _nearest(value: float, choices: Sequence[float], write: Callable[[float], str] = fixed_percent) -> str:
    """A prediction's choices, with the one nearest to the value marked right."""
    right = min(choices, key=lambda choice: abs(choice - value))
    return "\n".join(f"- [{_mark(choice == right)}] About {write(choice)}" for choice in choices)


def _mark(right: bool) -> str:
    return "x" if right else " "


def _plan_bluffs(name: str, turn: str = "") -> float:
    """Of the first strategy's flop bets in position, the share that has no pair."""
    at = situation_at(place(name).spot, (CHECK,))
    return four_groups.bluffs_left(at.board + parse_cards(turn), four_groups.plan_range(at))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, trim_blocks=True)
    environment.filters |= {"percent": fixed_percent, "dollars": dollars}
    environment.globals |= _figures() | playbook_figures()
    return environment


def _figures() -> dict[str, Any]:
    return {
        "routine": ROUTINE,
        "nearest": _nearest,
        "right_if": _mark,
        "dollars": dollars,
        "formulas": formulas,
        "OOP": Player.OOP,
        "IP": Player.IP,
        "scenario": scenario,
        "combos": lambda hands, seen="": round(parse_range(hands).without(parse_cards(seen)).size),
        "matchup": lambda *cards: counting.FaceUpMatchup(*map(parse_cards, cards)),
        "hit_chance": counting.hit_chance,
        "crowd": lambda hand, board, most: counting.equity_in_a_crowd(
            parse_cards(hand), parse_cards(board), most
        ),
        "draw": session_sums.DrawingCall,
        "trip": session_sums.Trip,
        "zero_one": zero_one.closed_form,
        "side_by_side": side_by_side,
        "plan_bluffs": _plan_bluffs,
    }


def _solver_figures(decide: DecideAtPlace) -> dict[str, Any]:
    return {
        "solved": lambda name, line="": Reading(decide(place(name, line))),
        "river": partial(river, decide),
        "toy": lambda **dials: toys.play_toy(decide, toys.Toy(**dials)),
        "exploit": partial(toys.exploit_habit, decide),
    }
