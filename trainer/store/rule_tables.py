"""The user's player types and strategies, laid over the shipped ones, and the prices worked out so far."""

import hashlib
import json
import uuid
from dataclasses import asdict

from trainer.analysis.exploit.results import Loss, Price
from trainer.formats.text import quoted
from trainer.formats.versions import check_version
from trainer.poker.actions import Player
from trainer.poker.cards import Board, cards_text
from trainer.poker.errors import InputError
from trainer.store.profile import Profile
from trainer.strategies.preflop.scenarios import Scenario
from trainer.strategies.rule_tables.documents import VERSION, TableKind, shipped, table_from, table_values
from trainer.strategies.rule_tables.rules import RuleTable

PRICE_VERSION = 1


def new_id() -> str:
    return uuid.uuid4().hex


class RuleTables:
    """An edit of a shipped table is kept under its id, so deleting the edit brings the shipped one back."""

    def __init__(self, profile: Profile, shelf: TableKind) -> None:
        self._profile, self._documents = profile, profile.documents(str(shelf))
        self._shipped = {table.id: table for table in shipped(shelf)}

    def all(self) -> tuple[RuleTable, ...]:
        own = []
        for key, values in self._documents.all().items():
            check_version(values, VERSION, "a saved table of rules")
            own.append(table_from(key, values))
        own.sort(key=lambda table: table.name.casefold())
        return tuple((self._shipped | {table.id: table for table in own}).values())

    def is_shipped(self, key: str) -> bool:
        return key in self._shipped

    def is_saved(self, key: str) -> bool:
        return key in self._documents

    def save(self, table: RuleTable) -> None:
        with self._profile.transaction():
            if any(
                each.id != table.id and each.name.casefold() == table.name.casefold() for each in self.all()
            ):
                raise InputError(f"there is already one named {quoted(table.name)}", "name")
            self._documents.put(table.id, table_values(table))

    def delete(self, key: str) -> None:
        self._documents.delete(key)


class FlopPrices:
    """One strategy's price on each flop of a scenario, so that a long job can be taken up again."""

    def __init__(self, profile: Profile, table: RuleTable, scenario: Scenario, player: Player) -> None:
        self._documents = profile.documents("strategy-prices")
        defining = json.dumps([table_values(table)["rules"], scenario.fingerprint, str(player)])
        self.key = hashlib.sha256(defining.encode()).hexdigest()[:16]

    def get(self, board: Board) -> Price | None:
        values = self._documents.get(f"{self.key} {cards_text(board)}")
        if values is None:
            return None
        check_version(values, PRICE_VERSION, "a saved price")
        try:
            rules = tuple((label, loss and Loss(**loss)) for label, loss in values["rules"])
            return Price(
                pot=values["pot"], accuracy=values["accuracy"], loss=Loss(**values["loss"]), rules=rules
            )
        except (KeyError, TypeError, ValueError):
            return None  # it is only worked out again

    def put(self, board: Board, price: Price) -> None:
        self._documents.put(f"{self.key} {cards_text(board)}", {"version": PRICE_VERSION, **asdict(price)})
