"""A profile's own copy of the playbook. The shipped one is never changed."""

from trainer.formats.versions import check_version
from trainer.store.preflop import UserCharts
from trainer.store.profile import Profile
from trainer.strategies.playbook.documents import format_playbook, parse_playbook, shipped_playbook
from trainer.strategies.playbook.rules import Playbook
from trainer.strategies.playbook.strategy import PlaybookStrategy

VERSION = 1
_NAME = "own"


class UserPlaybook:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._documents = profile, profile.documents("playbooks")

    def playbook(self) -> Playbook:
        stored = self._documents.get(_NAME)
        if stored is None:
            return shipped_playbook()
        check_version(stored, VERSION, "your playbook")
        return parse_playbook(str(stored.get("playbook")))

    def strategy(self) -> PlaybookStrategy:
        """With the user's charts."""
        return PlaybookStrategy(self.playbook(), UserCharts(self._profile).book())

    def save(self, playbook: Playbook) -> None:
        """One that is back to the shipped one is no longer a copy. One from a newer version is left alone."""
        if stored := self._documents.get(_NAME):
            check_version(stored, VERSION, "your playbook")
        if playbook == shipped_playbook():
            self._documents.delete(_NAME)
        else:
            self._documents.put(_NAME, {"version": VERSION, "playbook": format_playbook(playbook)})
