"""`bluffcatcher grade`: what one action with one hand loses, and why."""

import argparse

from trainer.cli.command import Output, TerminalWatch, add_accuracy, warn, warn_if_rough
from trainer.cli.decision_output import grade_data, grade_text
from trainer.cli.multiway import by_players, grade_multiway
from trainer.engine.engine import Engine
from trainer.poker.cards import cards_text, combo_text, parse_combo
from trainer.poker.short_lines import read_action, read_line
from trainer.poker.situation import decision_at
from trainer.poker.spot import Spot
from trainer.store.cache import SolutionCache
from trainer.store.library import Library
from trainer.store.profiles import Profiles
from trainer.study.attempt import Source
from trainer.study.grading import Question, check_action, check_hand
from trainer.study.reasons.loss_words import loss_text
from trainer.study.reasons.solved import solver_feedback
from trainer.study.recording import attempt_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("spot", metavar="SPOT", help="a spot file")
    parser.add_argument("--line", default="", help="the play up to the decision, such as 'check, bet 7'")
    parser.add_argument("--hand", required=True, help="the hand of the player to act, such as AsKs")
    parser.add_argument("--action", required=True, help="check, fold, call, 'bet N' or 'raise N'")
    add_accuracy(parser)
    parser.add_argument("--record", action="store_true", help="store the answer as an attempt")


def run(arguments: argparse.Namespace) -> Output:
    return by_players(arguments, _heads_up, grade_multiway)


def _heads_up(spot: Spot, arguments: argparse.Namespace) -> Output:
    line = read_line(spot, arguments.line)
    situation = decision_at(spot, line)  # bad input is refused before anything is solved
    hand, action = parse_combo(arguments.hand), read_action(situation, arguments.action)
    check_hand(situation, hand)
    check_action(situation, action)
    library = Library()
    engine, scenario = Engine(cache=SolutionCache(), library=library), library.scenario_of(spot)
    with TerminalWatch() as watch:
        decision = engine.decision(spot, line, accuracy=arguments.accuracy, watch=watch)
    grade = Question(decision, hand, scenario.id if scenario else "").grade(action)
    feedback = solver_feedback(
        grade.question, action, after=lambda later: engine.ready(spot, later, accuracy=arguments.accuracy)
    )
    explanation = feedback.text
    engine.release()
    warn_if_rough(decision.exploitability, arguments.accuracy)
    if not decision.reliable:
        warn("equilibrium almost never plays this line, so its EVs are unreliable")
    if arguments.record:
        with Profiles().open() as profile:
            profile.record(attempt_of(grade, tag=Source.COMMAND, explanation=explanation))
    heading = f"{combo_text(hand)} on {cards_text(situation.board)}, {action}"
    verdict = f"{heading}: {grade.verdict}, losing {loss_text(grade)}"
    return Output(grade_data(grade, explanation), grade_text(grade, verdict, explanation))
