"""Lists the user's hands, shows one, and takes new ones in."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from trainer.engine.worker import Priority
from trainer.poker.played.hand import PlayedHand
from trainer.poker.watch import Progress, Watch
from trainer.store.hands import Hands
from trainer.study.hands.editing import corrected
from trainer.study.hands.findings import KeptHand
from trainer.study.hands.review import work_left
from trainer.ui.context import Context
from trainer.ui.navigation import HandLink, Histories
from trainer.ui.notices import error_text
from trainer.ui.pages.hands.entry_panel import EntryPanel
from trainer.ui.pages.hands.hand_list import Listed, PlayedHandList, listed
from trainer.ui.pages.hands.hand_view import HandView
from trainer.ui.pages.hands.import_bar import ImportBar
from trainer.ui.pages.hands.losses_dialog import LossesDialog
from trainer.ui.pages.hands.solve_queue import SolveQueue
from trainer.ui.pages.page import Page
from trainer.ui.tasks import Latest
from trainer.ui.widgets.basics import EmptyState, Segmented, button, column, holding, label, page_layout, row
from trainer.ui.widgets.dialogs import confirm, told_in
from trainer.ui.widgets.message import Message
from trainer.ui.widgets.pools.button import PoolButton
from trainer.ui.widgets.task_bar import TaskBar

PAGE = 200  # hands listed at a time
MOST_QUEUED = 500
_EMPTY = (
    "Bring a hand that bothered you",
    "Type in a hand from the casino, as far as you remember it, or drop hand histories from most poker "
    "sites or PokerNow here. Each of your decisions is graded, with the reason, and your mistakes come "
    "back as drills.",
)


class HandsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.current, self._limit, self._loading = "", PAGE, Latest(context.tasks, self)
        self.list, self.view, self.entry = (
            PlayedHandList(),
            HandView(context),
            EntryPanel(context.display, context.profiles, context.settings),
        )
        self.editor: EntryPanel | None = None  # while a saved hand is being corrected
        self.imports, self.queue, self.solving = (
            ImportBar(context.profiles, context.tasks),
            SolveQueue(context, self),
            TaskBar(),
        )
        self.scanning = TaskBar(context.tasks)
        self.order = Segmented({"loss": "Most EV lost", "new": "Newest"}, "Order of the hands")
        self.count, self.message, self._queued = label(role="caption"), Message(), label(role="muted")
        self.more_button = button("Show more", self._show_more, role="quiet", tip="List more of your hands")
        self.losses_button = button(
            "Losses…", self._show_losses, role="quiet", tip="By street, seat and pot type"
        )
        self.all_button = button(
            "Grade all",
            self._solve_all,
            tip=f"Grade and solve the newest {MOST_QUEUED} hands that need it, in the background",
        )
        self.enter_button = self._enter_button()
        self.empty = EmptyState(*_EMPTY, self._enter_button(), self._import_button())
        self._browser, self._stack = QWidget(), QStackedWidget()
        self._lay_out()
        self._connect()

    def _show_losses(self) -> None:
        LossesDialog(Hands(self.context.profiles.profile), self.context.tasks, self).open()

    def _enter_button(self) -> QPushButton:
        return button("Enter a live hand", self.enter_hand, role="primary", tip="From the keyboard (Ctrl+N)")

    def _import_button(self) -> QPushButton:
        tip = "From most poker sites or PokerNow, zipped or not. You can also paste or drop them"
        return button("Import files…", self.navigator.ask_for_files, tip=tip)

    def _lay_out(self) -> None:
        folder = partial(self.navigator.ask_for_files, folder=True)
        folder_button = button("Import a folder…", folder, tip="Every hand history in it, at any depth")
        self.pool_button = PoolButton(self.context.profiles, self.context.tasks, self.context.compiler)
        header = (self.pool_button, self._import_button(), folder_button, self.enter_button)
        layout = page_layout(self, "Hands", "What your real decisions cost", *header)
        foot = row(self.count, None, self.more_button, self.losses_button, spacing=0)
        side = holding(column(row(self.order, None, self.all_button), (self.list, 1), foot), 310)
        self._browser.setLayout(row(side, (self.view, 1), spacing=16))
        for each in (QWidget(), self.empty, self._browser, self.entry):
            self._stack.addWidget(each)
        layout.addWidget(self.imports)
        layout.addWidget(self.scanning)
        layout.addWidget(self.message)
        layout.addWidget(self._stack, 1)
        layout.addLayout(row(self._queued, (self.solving, 1), spacing=14))

    def _connect(self) -> None:
        self.list.chosen.connect(self.select)
        self.order.chosen.connect(self.reload)
        self.view.changed.connect(self._change)
        self.view.solve_asked.connect(self._solve)
        self.view.three_way_asked.connect(self.queue.add_three_way)
        self.view.edit_asked.connect(self._edit)
        self.view.delete_asked.connect(self._ask_to_delete)
        self.entry.finished.connect(self._add)
        self.entry.closed.connect(self._browse)
        self.imports.imported.connect(self._imported)
        self.queue.started.connect(self.solving.follow)
        self.queue.changed.connect(self._show_queue)
        self.queue.solved.connect(self.reload)
        self.context.display.changed.connect(self.reload)
        self.context.profiles.pool_changed.connect(self.reload)
        self.context.profiles.switched.connect(self._let_go)
        QShortcut(QKeySequence.StandardKey.New, self, self.enter_hand)
        self._show_queue()

    @property
    def store(self) -> Hands:
        return Hands(self.context.profiles.profile)

    def receive(self, payload: object) -> None:
        if isinstance(payload, Histories):
            self.imports.start(payload)
        elif isinstance(payload, HandLink):
            self.current = payload.id

    def entered(self) -> None:
        self.reload()

    def enter_hand(self) -> None:
        self._show_entry(self.editor or self.entry)

    def reload(self) -> None:
        with told_in(self.message):
            store, limit, context = self.store, self._limit, self.context
            read = store.costliest if self.order.value == "loss" else store.newest
            self._loading.run(
                lambda _: ([listed(kept, context.display.unit) for kept in read(limit)], len(store)),
                self._show_list,
                on_error=lambda error: self.message.tell(error_text(error)),
                light=True,
            )

    def select(self, id: str) -> None:
        self.current = id
        with told_in(self.message):
            if kept := self.store.get(id):
                self.view.show_hand(kept)
        self._show_queue()

    def _show_list(self, loaded: tuple[list[Listed], int]) -> None:
        rows, total = loaded
        self.select(self.current or (rows[0].id if rows else ""))
        self.list.show_rows(rows, self.current)
        self.count.setText(f"{len(rows):,} of " * (len(rows) < total) + f"{total:,} hand{'s' * (total != 1)}")
        self.more_button.setVisible(len(rows) < total)
        if not isinstance(self._stack.currentWidget(), EntryPanel):
            self._stack.setCurrentWidget(self._browser if rows else self.empty)

    def _show_more(self) -> None:
        self._limit *= 2
        self.reload()

    def _show_queue(self) -> None:
        queue = self.queue
        self._queued.setText(f"{len(queue.waiting) + 1} hand{'s' * bool(queue.waiting)} to grade")
        self._queued.setVisible(bool(queue.current))
        self.view.show_solving(queue.holds(self.current), queue.problems.get(self.current, ""))

    def _show_entry(self, entry: EntryPanel) -> None:
        self._stack.setCurrentWidget(entry)
        self.enter_button.hide()
        entry.refresh()
        entry.setFocus()

    def _edit(self) -> None:
        """In a panel of its own, so that a new hand that is half typed stays."""
        if self.view.shown:
            self.editor = EntryPanel(
                self.context.display, self.context.profiles, self.context.settings, self.view.shown.kept.hand
            )
            self.editor.finished.connect(self._correct)
            self.editor.closed.connect(self._browse)
            self._stack.addWidget(self.editor)
            self._show_entry(self.editor)

    def _browse(self) -> None:
        self._stack.setCurrentWidget(self._browser if self.list.rows else self.empty)
        if self.editor:
            self._stack.removeWidget(self.editor)
            self.editor.deleteLater()
            self.editor = None
        self.enter_button.show()
        self.list.setFocus()
        self.reload()

    def _imported(self, first: str) -> None:
        self.current = first or self.current
        self.reload()

    def _add(self, hand: PlayedHand) -> None:
        with self.context.notices.reporting():  # if it cannot be saved, the entry stays as it was typed
            self.store.add([hand])
            self.entry.restart()
            self._review(hand.id)

    def _correct(self, hand: PlayedHand) -> None:
        with self.context.notices.reporting():
            before = self.store.get(hand.id) or KeptHand(hand)
            self.store.save(kept := corrected(before, hand))
            if kept != before and before.findings:
                self.context.notices.notify("Saved. Progress keeps the answers graded before this change.")
            self._review(hand.id)

    def _review(self, id: str) -> None:
        self.current = id
        self._browse()
        self.queue.drop(id)
        self.queue.add([id])

    def _change(self, kept: KeptHand) -> None:
        """A hand that was reviewed, or was about to be, is reviewed again."""
        id = kept.hand.id
        with told_in(self.message):
            before = self.store.get(id)
            again = self.queue.holds(id) or (before is not None and before.loss is not None)
            self.store.save(kept)
            self.queue.drop(id)
            self.queue.add([id] if again else [])
            self.reload()

    def _solve(self) -> None:
        with told_in(self.message):
            self.queue.add([self.view.shown.kept.hand.id] if self.view.shown else [])

    def _solve_all(self) -> None:
        with told_in(self.message):
            store, pool = self.store, self.context.profiles.pool.name

            def wanting(watch: Watch) -> Iterator[str]:
                count = len(store)
                for number, kept in enumerate(store.all()):
                    watch.report(Progress(text="Looking for hands to grade", fraction=number / count))
                    if work_left(kept, pool):
                        yield kept.hand.id

            self.scanning.run(
                lambda watch: list(islice(wanting(watch), MOST_QUEUED)),
                self._queue_all,
                light=True,
                priority=Priority.BACKGROUND,
            )

    def _queue_all(self, ids: list[str]) -> None:
        self.queue.add(ids)
        if not ids:
            self.context.notices.notify("Every hand that can be graded has been.", "good")

    def _ask_to_delete(self) -> None:
        if self.view.shown:
            hand = self.view.shown.kept.hand
            confirm(
                self, f"Delete {hand.title}? Its graded answers stay.", "Delete", partial(self._delete, hand)
            )

    def _delete(self, hand: PlayedHand) -> None:
        with told_in(self.message):
            self.queue.drop(hand.id)
            self.store.delete(hand.id)
            self.current = ""
            self.reload()

    def _let_go(self) -> None:
        """Another profile has come, and nothing of the last one's may land in it."""
        self.queue.clear()
        self.scanning.cancel()
        self.imports.abandon()
        self._loading.cancel()
        self.current = ""
        self._show_list(([], 0))
        if self.editor:
            self._browse()
        self.reload()
