"""The list of hands, each with its cards and what it cost."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from trainer.poker.cards import Board, cards_text
from trainer.study.hands.findings import KeptHand
from trainer.study.hands.overview import status_of
from trainer.ui import theme
from trainer.ui.widgets.basics import plain_tip
from trainer.ui.widgets.cards import ASPECT, paint_card
from trainer.wording.played_hand import played_at
from trainer.wording.units import Unit

_ROW, _CARD = 62, 30  # pixels high


class Listed(NamedTuple):
    id: str
    cards: Board
    board: Board
    about: str
    status: str
    verdict: str  # colours the status, if it has one


def listed(kept: KeptHand, unit: Unit) -> Listed:
    hand = kept.hand
    seat = "" if hand.hero is None else str(hand.seats[hand.hero])
    about = " · ".join(filter(None, (seat, played_at(hand) or hand.title, "rough" * hand.rough)))
    cards = () if hand.hero is None else hand.players[hand.hero].cards
    return Listed(
        hand.id,
        cards,
        hand.board,
        about,
        status_of(kept, unit.at(hand.big_blind, hand.currency)),
        kept.worst or "",
    )


class PlayedHandList(QListWidget):
    chosen = Signal(str)  # a hand's id, by the user

    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[Listed] = ()
        self.setAccessibleName("Your hands")
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.currentRowChanged.connect(self._choose)

    def show_rows(self, rows: Sequence[Listed], current: str) -> None:
        place = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            self.rows = rows
            for row in rows:
                parts = (cards_text(row.cards), cards_text(row.board), row.about, row.status)
                item = QListWidgetItem(", ".join(filter(None, parts)), self)
                item.setToolTip(plain_tip(item.text()))
            self.doItemsLayout()
            self.verticalScrollBar().setValue(place)
            self.setCurrentRow(next((at for at, row in enumerate(rows) if row.id == current), -1))

    def _choose(self, at: int) -> None:
        if at >= 0:
            self.chosen.emit(self.rows[at].id)


class _RowPainter(QStyledItemDelegate):
    def __init__(self, hands: PlayedHandList) -> None:
        super().__init__(hands)
        self._hands = hands

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, _ROW)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        row, palette, box = self._hands.rows[index.row()], theme.colors(), QRectF(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, theme.mix(palette.surface, palette.accent, 0.2))
        box.adjust(10, 7, -10, -5)
        step = _CARD * ASPECT + 2
        for at, card in enumerate((*(row.cards or (None, None)), *row.board)):
            left = box.left() + at * step + (12 if at >= 2 else 0)
            paint_card(painter, QRectF(left, box.top(), _CARD * ASPECT, _CARD), card)
        painter.setPen(theme.grade_color(row.verdict) if row.verdict else palette.muted)
        painter.setFont(theme.font(12, bold=bool(row.verdict)))
        beside = QRectF(box.left(), box.top(), box.width(), _CARD)
        painter.drawText(beside, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, row.status)
        painter.setPen(palette.muted)
        painter.setFont(theme.font(11))
        about = painter.fontMetrics().elidedText(row.about, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, Qt.AlignmentFlag.AlignBottom, about)
        painter.restore()
