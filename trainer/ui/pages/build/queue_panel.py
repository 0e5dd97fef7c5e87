"""The queue of more flops: how far it has come, how long is left, and a way to pause it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from trainer.engine.flop_queue import FlopQueue, OrderStatus, QueueStatus
from trainer.engine.packing import left_text
from trainer.poker.cards import cards_text
from trainer.ui.widgets.basics import (
    ElidedLabel,
    Panel,
    button,
    clear_layout,
    column,
    describe,
    label,
    row,
    scrolling,
)
from trainer.ui.widgets.dialogs import told_in
from trainer.ui.widgets.message import Message

POLL_MS = 500
_STEPS = 1000


class OrderRow(QWidget):
    def __init__(self, order: OrderStatus) -> None:
        super().__init__()
        self.title, self.text = ElidedLabel(order.scenario.label), label(role="muted")
        self.bar = describe(
            QProgressBar(textVisible=False, maximum=_STEPS), f"Progress of {order.scenario.label}"
        )
        self.remove_button = button("Remove", role="quiet", tip="Stop here. The flops that are solved stay")
        self.setLayout(
            row((column(row((self.title, 1), self.text), self.bar, spacing=4), 1), self.remove_button)
        )

    def show_order(self, order: OrderStatus, status: QueueStatus) -> None:
        board = status.solving if order is status.orders[0] else None
        parts = [f"{order.done:,} of {order.count:,}"]
        parts.append(f"solving {cards_text(board)}" if board else "paused" if status.paused else "waiting")
        if order.seconds_left is not None:
            parts.append(left_text(order.seconds_left))
        elif board:
            parts.append("timing the first flop")
        self.text.setText(" · ".join(parts))
        self.bar.setValue(round(_STEPS * (order.done + (status.fraction if board else 0)) / order.count))


class QueuePanel(Panel):
    advanced = Signal()  # a flop is done, or the queue has changed

    def __init__(self, queue: FlopQueue) -> None:
        super().__init__()
        self.setAccessibleName("More flops")
        self._queue, self._paused = queue, False
        self._seen: list[tuple[str, int]] = []
        self.rows: dict[str, OrderRow] = {}
        self.pause_button = button("Pause", self._toggle, tip="A paused queue stays paused after a restart")
        self.about, self.message = label(role="muted", wrap=True), Message()
        self._list = column(spacing=10)
        self._area = scrolling(column(self._list, None))
        self._area.setFixedHeight(84)
        self.body.addLayout(row(label("Queue", "strong"), (self.about, 1), self.pause_button, spacing=12))
        self.body.addWidget(self._area)
        self.body.addWidget(self.message)
        timer = QTimer(self, interval=POLL_MS)
        timer.timeout.connect(self.refresh)
        timer.start()
        self.refresh()

    def refresh(self) -> None:
        status = self._queue.status
        if [order.scenario.id for order in status.orders] != list(self.rows):
            self._make_rows(status)
        for order in status.orders:
            self.rows[order.scenario.id].show_order(order, status)
        self._paused = status.paused
        self.pause_button.setText("Resume" if status.paused else "Pause")
        self.pause_button.setVisible(bool(status.orders))
        self._area.setVisible(bool(status.orders))
        going = "You can close this and drill meanwhile. It goes on after a restart."
        self.about.setText(
            going if status.orders else "Nothing is waiting. Choose a scenario, and ask for more flops."
        )
        if status.problem:
            self.message.tell(f"The queue has stopped: {status.problem}")
        seen = [(order.scenario.id, order.done) for order in status.orders]
        if seen != self._seen:
            self._seen = seen
            self.advanced.emit()

    def _make_rows(self, status: QueueStatus) -> None:
        clear_layout(self._list)
        self.rows = {order.scenario.id: OrderRow(order) for order in status.orders}
        for order, each in zip(status.orders, self.rows.values(), strict=True):
            each.remove_button.clicked.connect(lambda _=False, order=order: self._remove(order))
            self._list.addWidget(each)

    def _remove(self, order: OrderStatus) -> None:
        with told_in(self.message):
            self._queue.remove(order.scenario)
        self.refresh()

    def _toggle(self) -> None:
        with told_in(self.message):
            (self._queue.resume if self._paused else self._queue.pause)()
        self.refresh()
