"""Named collections of JSON values: what a profile holds that, unlike an attempt, can change."""

import json
import time
from typing import Any

from trainer.store.db.database import Database
from trainer.store.db.errors import DamagedError


class Documents:
    """A value may have a rank, such as the time at which it is due, to be looked up by."""

    def __init__(self, database: Database, collection: str) -> None:
        self._database, self._collection = database, collection

    def __len__(self) -> int:
        return self._select("count(*)")[0][0]

    def __contains__(self, key: str) -> bool:
        return bool(self._select("1", "AND key = ?", key))

    def keys(self) -> list[str]:
        return [key for (key,) in self._select("key", "ORDER BY key")]

    def get(self, key: str) -> Any | None:
        return self._load("AND key = ?", key).get(key)

    def all(self) -> dict[str, Any]:
        return self._load("ORDER BY key")

    def ranked(self, up_to: float, limit: int, offset: int = 0, largest: str = "") -> dict[str, Any]:
        """The values whose rank is at most `up_to`: by their field `largest`, if named, then by rank."""
        if not largest:
            return self._load("AND rank <= ? ORDER BY rank LIMIT ? OFFSET ?", up_to, limit, offset)
        order = "iif(json_valid(value), json_extract(value, ?), 0) DESC, rank"
        return self._load(
            f"AND rank <= ? ORDER BY {order} LIMIT ? OFFSET ?", up_to, f"$.{largest}", limit, offset
        )

    def count_ranked(self, up_to: float) -> int:
        return self._select("count(*)", "AND rank <= ?", up_to)[0][0]

    def put(self, key: str, value: Any, rank: float | None = None) -> None:
        row = (self._collection, key, rank, time.time(), json.dumps(value, allow_nan=False))
        with self._database.transaction() as connection:
            connection.execute("REPLACE INTO documents VALUES (?, ?, ?, ?, ?)", row)

    def delete(self, key: str) -> None:
        with self._database.transaction() as connection:
            sql = "DELETE FROM documents WHERE collection = ? AND key = ?"
            connection.execute(sql, (self._collection, key))

    def _select(self, columns: str, rest: str = "", *values: object) -> list[Any]:
        sql = f"SELECT {columns} FROM documents WHERE collection = ? {rest}"
        return self._database.query(sql, (self._collection, *values))

    def _load(self, rest: str, *values: object) -> dict[str, Any]:
        rows = self._select("key, value", rest, *values)
        try:
            return {key: json.loads(value) for key, value in rows}
        except (ValueError, TypeError) as error:
            raise DamagedError(self._database.path, f"its {self._collection} cannot be read") from error
