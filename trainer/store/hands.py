"""A profile's played hands."""

import math
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from trainer.poker.played.hand import PlayedHand
from trainer.store.hand_documents import document_of, kept_from
from trainer.store.profile import Profile
from trainer.study.hands.findings import KeptHand

_PAGE = 500


class Hands:
    """Hands are ranked by when they were played. A second collection ranks those reviewed by their loss."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._hands, self._losses = profile.documents("hands"), profile.documents("hand-losses")

    def __len__(self) -> int:
        return len(self._hands)

    def add(self, hands: Iterable[PlayedHand]) -> list[str]:
        """Keeps those that are new, all or none, and returns their ids."""
        documents = [(hand, document_of(KeptHand(hand))) for hand in hands]
        added = []
        with self._profile.transaction():
            for hand, document in documents:
                if hand.id not in self._hands:
                    self._hands.put(hand.id, document, _age(hand))
                    added.append(hand.id)
        return added

    def save(self, kept: KeptHand) -> None:
        hand = kept.hand
        with self._profile.transaction():
            self._hands.put(hand.id, document_of(kept), _age(hand))
            if kept.loss is None:
                self._losses.delete(hand.id)
            else:
                self._losses.put(hand.id, {"version": 1}, -kept.loss / hand.big_blind)

    def get(self, id: str) -> KeptHand | None:
        document = self._hands.get(id)
        return None if document is None else self._kept(document)

    def delete(self, id: str) -> None:
        with self._profile.transaction():
            self._hands.delete(id)
            self._losses.delete(id)

    def newest(self, limit: int, offset: int = 0) -> list[KeptHand]:
        return list(map(self._kept, self._hands.ranked(math.inf, limit, offset).values()))

    def costliest(self, limit: int) -> list[KeptHand]:
        """The reviewed hands by the big blinds that they lost, and after them the rest, newest first."""
        solved = list(filter(None, map(self.get, self._losses.ranked(math.inf, limit))))
        rest = [kept for kept in self.newest(limit) if kept.loss is None] if len(solved) < limit else []
        return [*solved, *rest][:limit]

    def graded(self) -> Iterator[KeptHand]:
        return filter(None, map(self.get, self._losses.keys()))

    def each(self) -> Iterator[tuple[PlayedHand, float]]:
        """Every hand, with the share of them given so far."""
        count = len(self)
        return ((kept.hand, number / count) for number, kept in enumerate(self.all()))

    def all(self) -> Iterator[KeptHand]:
        """Newest first, a page at a time."""
        for offset in range(0, len(self), _PAGE):
            yield from self.newest(_PAGE, offset)

    def _kept(self, document: Any) -> KeptHand:
        with self._profile.decoding("hand"):
            return kept_from(document)


def _age(hand: PlayedHand) -> float:
    """Lower for a later hand. One with no date counts as played now."""
    return -(hand.played or datetime.now()).replace(tzinfo=UTC).timestamp()
