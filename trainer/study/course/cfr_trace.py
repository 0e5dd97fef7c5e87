"""The solver learning the first toy game, beside two players who only trade best responses."""

from dataclasses import dataclass

from trainer.formats.range_text import parse_range
from trainer.poker.cards import Floats
from trainer.solver.watch import Watch
from trainer.study.course import toys
from trainer.study.course.places import FINE_ACCURACY

ROUNDS = 60


@dataclass(frozen=True, slots=True)
class Habits:
    bluffs: float  # how often the queens bet
    calls: float  # how often the kings call


@dataclass(frozen=True, slots=True, kw_only=True)
class LearningRound:
    """Where things stand after one iteration."""

    current: Habits
    average: Habits
    queen_regrets: tuple[float, ...]  # check, bet
    king_regrets: tuple[float, ...]  # fold, call
    exploitability: float  # of the average, in percent of the pot
    chasing: Habits
    chasing_exploitability: float


def learn(watch: Watch) -> list[LearningRound]:
    from trainer.solver.game import Game

    rounds = []
    chase = chase_best_responses(watch)
    with Game(toys.half_street(), FINE_ACCURACY, threads=1, watch=watch) as game:
        for chasing, chasing_exploitability in chase:
            game.step()
            rounds.append(
                LearningRound(
                    current=_habits(*map(game.current_strategy, (toys.BETTING, toys.CALLING))),
                    average=_habits(*map(game.average_strategy, (toys.BETTING, toys.CALLING))),
                    queen_regrets=_of("QQ", game.regrets(toys.BETTING)),
                    king_regrets=_of("KK", game.regrets(toys.CALLING)),
                    exploitability=game.measure().exploitability,
                    chasing=chasing,
                    chasing_exploitability=chasing_exploitability,
                )
            )
    return rounds


def chase_best_responses(watch: Watch) -> list[tuple[Habits, float]]:
    """Each round, one player switches to the best response. Each pair comes with its exploitability."""
    decide, habits, chase = toys.in_memory(watch), Habits(0, 0), []
    against_bluffs = [toys.exploit_habit(decide, "bluff", pure) for pure in (0, 1)]
    against_calls = [toys.exploit_habit(decide, "call", pure) for pure in (0, 1)]
    for number in range(ROUNDS):
        kings, queens = against_bluffs[round(habits.bluffs)], against_calls[round(habits.calls)]
        chase.append((habits, 100 * (queens.ev - kings.ev) / 2))
        habits = Habits(habits.bluffs, kings.calls) if number % 2 else Habits(queens.bluffs, habits.calls)
    return chase


def _of(hands: str, by_action: Floats) -> tuple[float, ...]:
    return tuple(by_action[:, parse_range(hands).combos].mean(axis=1).tolist())


def _habits(betting: Floats, calling: Floats) -> Habits:
    return Habits(_of("QQ", betting)[1], _of("KK", calling)[1])
