"""Decisions at a full table, dealt from simulated hands and graded against the pool."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from trainer.poker.errors import InputError
from trainer.poker.watch import Progress, Watch
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.games import find_game
from trainer.study.attempt import Attempt, Source
from trainer.study.drill.hand_picture import hand_picture
from trainer.study.drill.matching import NoMatch, allowed_hands
from trainer.study.drill.spec import Filters
from trainer.study.drill.stage import OutOfQuestions, Stage
from trainer.study.drill.steps import Choice, Script, Work
from trainer.study.feedback import Feedback
from trainer.study.table.attempts import table_attempt
from trainer.study.table.decision import TableCard, TableDecision, TableQuestion
from trainer.study.table.kinds import kinds_of

if TYPE_CHECKING:
    from trainer.study.table.finder import QuestionFinder

DEALING, REVIEW_EVERY = "Dealing hands until one is worth asking", 3


@dataclass(eq=False)
class _Order:
    """The next question. It is filled once, by the errand or by the step that waits for it."""

    stage: Stage
    filters: Filters
    card: TableCard | None = None
    outcome: Choice | InputError | None = None

    def fill(self, watch: Watch) -> None:
        if self.outcome is None:
            watch.report(Progress(text=DEALING))
            try:
                self.outcome = _choice(self.stage, self._question(watch), self.card, watch)
            except InputError as error:
                self.outcome = error

    def _question(self, watch: Watch) -> TableQuestion:
        finder = _finder(self.stage, watch)
        if self.card:
            return finder.twin(self.card.mistake, watch)
        if question := finder.question(lambda decision: _fits(self.filters, decision), watch):
            return question
        raise NoMatch(message="such decisions hardly ever come up at a table: tick fewer filters")


def due_table_card(stage: Stage) -> TableCard | None:
    journal, now = stage.sources.journal, stage.sources.now()
    cards = journal.due_table_cards(now, 1)
    return cards[0] if cards and journal.reviews_left(now) > 0 else None


def table_decision(stage: Stage) -> Script[None]:
    spec, deal = stage.spec, stage.kept.get("deals", 0)
    stage.kept["deals"] = deal + 1
    reviews = spec.reviews_only or (spec.filters_for(deal) == Filters() and deal % REVIEW_EVERY == 1)
    if card := due_table_card(stage) if reviews and not spec.lesson else None:
        order = _Order(stage, Filters(), card)
    elif spec.reviews_only:
        raise OutOfQuestions
    else:
        order = stage.kept.pop("order", None) or _Order(stage, spec.filters_for(deal))
    if order.outcome is None:
        yield Work(order.fill, DEALING)
    if isinstance(order.outcome, InputError):
        raise order.outcome
    if not spec.reviews_only and deal + 1 != spec.length:
        ahead = stage.kept.setdefault("order", _Order(stage, spec.filters_for(deal + 1)))
        stage.ahead = Work(ahead.fill, DEALING)
    assert order.outcome
    yield order.outcome


def _finder(stage: Stage, watch: Watch) -> "QuestionFinder":
    if "finder" not in stage.kept:
        pool, games = stage.sources.pool(watch), stage.sources.games()
        from trainer.study.table.finder import QuestionFinder  # it loads numba

        game = find_game(games, stage.spec.game) if stage.spec.game else games[0]
        stage.kept["finder"] = QuestionFinder(game, pool, stage.dice.spawn(1)[0])
    return stage.kept["finder"]


def _fits(filters: Filters, decision: TableDecision) -> bool:
    table, board = decision.table, decision.hand.board
    if filters.streets and len(board) not in filters.streets:
        return False
    if filters.facing not in (None, bool(table.to_call(decision.hero))):
        return False
    if filters.table_kinds and not kinds_of(decision) >= set(filters.table_kinds):
        return False
    return not filters.hand_classes or bool(board and allowed_hands(filters, board)[decision.combo])


def _choice(stage: Stage, question: TableQuestion, card: TableCard | None, watch: Watch) -> Choice:
    pool, decision = stage.sources.pool(watch), question.decision
    from trainer.study.table.coach import feedback_in, scene_of

    unit = stage.sources.unit().at(decision.hand.big_blind, decision.hand.currency)
    scene = scene_of(question, pool, unit)
    playbook = PlaybookStrategy(stage.sources.playbook(), stage.sources.charts())

    def judge(option: int) -> tuple[Attempt, Feedback]:
        grade, source = (
            question.grade(question.options[option].action),
            Source.REVIEW if card else Source.DRILL,
        )
        attempt = table_attempt(grade, source=source, review_key=card.key if card else "")
        return attempt, feedback_in(scene, grade, playbook)

    picture = hand_picture(decision.hand, unit, named=bool(decision.reads), tips=decision.reads)
    known = [act.player for act in decision.hand.acts if act.amount and act.player in decision.reads]
    read = f"{decision.hand.players[known[-1]].name}: {decision.reads[known[-1]]}" if known else ""
    return Choice(
        table=replace(picture, read=read),
        options=tuple(option.label for option in scene.options),
        moves=tuple(option.move for option in scene.options),
        judge=judge,
        heading="Review of an earlier mistake" if card else "",
    )
