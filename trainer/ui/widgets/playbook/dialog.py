"""Reading the playbook, changing one's own copy, and pricing that."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from trainer.formats.range_text import parse_range
from trainer.poker.actions import Move
from trainer.poker.tiers import Tier
from trainer.poker.watch import Watch
from trainer.pool.plan_kernels import PLAN_KERNELS
from trainer.store.playbooks import UserPlaybook
from trainer.store.preflop import UserGames
from trainer.strategies.playbook.documents import shipped_playbook
from trainer.strategies.playbook.price import USUAL_HANDS, PlaybookPrice, known_price
from trainer.strategies.playbook.rules import ChartRule, Play, Playbook, Rule
from trainer.strategies.playbook.strategy import PlaybookStrategy
from trainer.strategies.preflop.cases import Occasion
from trainer.strategies.preflop.chart_keys import Facing
from trainer.strategies.preflop.games import CashGame, shipped_games
from trainer.ui.compiling import Compiler, WarmUp
from trainer.ui.profile_session import ProfileSession
from trainer.ui.tasks import Tasks
from trainer.ui.widgets.basics import Panel, button, column, describe, label, row, scrolling
from trainer.ui.widgets.dialogs import Dialog, confirm, told_in
from trainer.ui.widgets.playbook.editors import ExceptionEditor, RuleEditor, SizesEditor
from trainer.ui.widgets.playbook.views import charts_layout, price_layout, section_layout, tiers_layout
from trainer.ui.widgets.task_bar import TaskBar
from trainer.ui.widgets.value_box import ValueBox
from trainer.wording.playbook_page import price_note, sections

PRICING = WarmUp("trainer.engine.playbook.pricing:warm_up", PLAN_KERNELS.is_compiled, "pricing of playbooks")


class PlaybookDialog(Dialog):
    """Each change is saved to the profile as it is made."""

    def __init__(
        self, session: ProfileSession, tasks: Tasks, compiler: Compiler, parent: QWidget | None = None
    ) -> None:
        super().__init__("The playbook", parent)
        self._session, self._compiler, self.strategy = session, compiler, PlaybookStrategy()
        self.game: ValueBox[CashGame] = ValueBox("Game", "The stakes and rake to show and to price")
        self.editing = describe(QCheckBox("Edit my copy"), "Edit my copy", "Change, add or remove rules")
        self.reset_button = button(
            "Reset", self._ask_reset, role="quiet", tip="Go back to the shipped playbook"
        )
        self.price_button = button(
            "Price it", self._start_pricing, role="primary", tip="Simulate it, with your charts"
        )
        self.title, self.task_bar, self._page = label(role="heading"), TaskBar(tasks), scrolling(QWidget())
        games = shipped_games()
        with told_in(self.message):
            games, self.strategy = (
                UserGames(session.profile).games(),
                UserPlaybook(session.profile).strategy(),
            )
        self.game.offer({game: game.name for game in [each for each in games if each.live] or games})
        self.price: PlaybookPrice | None = None
        close = button("Close", self.reject, tip="Your changes are saved already")
        top = row(
            self.title, None, self.game, self.editing, self.reset_button, self.price_button, close, spacing=12
        )
        self.setLayout(column(top, self.message, self.task_bar, (self._page, 1), margin=16))
        self.editing.toggled.connect(self._redraw)
        self.game.activated.connect(self._forget_price)
        self.finished.connect(self.task_bar.cancel)
        self._forget_price()
        window = parent.window() if parent else self
        self.resize(min(max(window.width() - 120, 900), 1200), max(window.height() - 60, 600))

    def edit(self, number: int | None, new: Rule | ChartRule | None = None) -> Dialog:
        """The rule with that number, or else a new one."""
        rule = new or self.strategy.playbook.numbered[number or 0]

        def take(changed: Rule | ChartRule) -> None:
            self._save(self.strategy.playbook.with_rule(changed, number))

        editor = RuleEditor(rule, take, self) if isinstance(rule, Rule) else ExceptionEditor(rule, take, self)
        editor.open()
        return editor

    def edit_sizes(self) -> SizesEditor:
        playbook = self.strategy.playbook
        editor = SizesEditor(playbook.sizes, lambda sizes: self._save(replace(playbook, sizes=sizes)), self)
        editor.open()
        return editor

    def remove(self, number: int) -> None:
        with told_in(self.message):
            self._save(self.strategy.playbook.without(number))

    def _ask_reset(self) -> None:
        confirm(self, "Give up your copy, and go back to the shipped playbook?", "Reset", self._reset)

    def _reset(self) -> None:
        with told_in(self.message):
            self._save(shipped_playbook())

    def _save(self, playbook: Playbook) -> None:
        UserPlaybook(self._session.profile).save(playbook)
        self.strategy = replace(self.strategy, playbook=playbook)
        self._forget_price()

    def _forget_price(self) -> None:
        self.task_bar.cancel()
        self._show_price(known_price(self.strategy, self.game.value))

    def _start_pricing(self) -> None:
        wait = partial(self._compiler.wait, warm_up=PRICING)
        self.task_bar.run(partial(_priced, self.strategy, self.game.value, wait), self._show_price)

    def _show_price(self, price: PlaybookPrice | None) -> None:
        self.price = price
        self._redraw()

    def _redraw(self) -> None:
        playbook, editing = self.strategy.playbook, self.editing.isChecked()
        self.title.setText("The playbook" + " (your copy)" * (playbook != shipped_playbook()))
        self.reset_button.setEnabled(playbook != shipped_playbook() or bool(self.message.text()))
        parts = [
            section_layout(part, self.price, self._buttons)
            for part in sections(playbook, self.game.value.big_blind)
        ]
        for part, more in zip(parts, self._additions() if editing else (), strict=False):
            part.addItem(more)
        if self.price:
            price = column(price_layout(self.price), label(price_note(self.price), "caption", wrap=True))
        else:
            price = column(
                label("This has no price yet. “Price it” plays it against each pool.", "muted", wrap=True)
            )
        page, place = QWidget(), self._page.verticalScrollBar().value()
        page.setLayout(
            column(
                *map(
                    _panel, (price, charts_layout(self.strategy.book), parts[0], tiers_layout(), *parts[1:])
                ),
                None,
                spacing=10,
            )
        )
        self._page.takeWidget().deleteLater()  # the button that was pressed is in it
        self._page.setWidget(page)
        self._page.verticalScrollBar().setValue(place)

    def _buttons(self, number: int) -> list[QWidget]:
        acts: dict[str, Callable[[int], object]] = {"Edit": self.edit, "Remove": self.remove}
        return [
            describe(button(name, partial(act, number), role="quiet"), f"{name} rule {number}")
            for name, act in (acts.items() if self.editing.isChecked() else ())
        ]

    def _additions(self) -> list[QLayout]:
        exception = ChartRule(
            facing=Facing.RAISE,
            when=Occasion.CALLED,
            hands=parse_range("22+"),
            instead_of=Move.FOLD,
            move=Move.CALL,
        )
        bet, call = (Rule.of(play, {"hands": (Tier.MONSTER,)}) for play in (Play.BET_TWO_THIRDS, Play.CALL))
        return [
            row(
                button("Add an exception…", partial(self.edit, None, exception)),
                button("Sizes…", self.edit_sizes),
                None,
            ),
            *(row(button("Add a rule…", partial(self.edit, None, rule)), None) for rule in (bet, call)),
        ]


def _panel(layout: QLayout) -> Panel:
    panel = Panel()
    panel.body.addLayout(layout)
    return panel


def _priced(
    strategy: PlaybookStrategy, game: CashGame, wait: Callable[[Watch], None], watch: Watch
) -> PlaybookPrice:
    wait(watch)
    from trainer.engine.playbook.pricing import price_playbook
    from trainer.engine.playbook.trials import CardRoom, fresh_seed
    from trainer.solver.sizing import default_threads

    threads = max(default_threads() - 1, 1)  # one is left for the window
    room = CardRoom(game=game, seed=fresh_seed(), threads=threads, watch=watch)
    return price_playbook(room, strategy.playbook, strategy.book, USUAL_HANDS)
