"""Takes a page's place while the profile cannot be read, and offers the way back."""

from collections.abc import Callable

from trainer.store.db.errors import DamagedError
from trainer.ui.notices import error_text
from trainer.ui.widgets.basics import EmptyState, button
from trainer.ui.widgets.profiles.backup_bar import BackupBar


class UnreadableProfile(EmptyState):
    def __init__(self, backup_bar: BackupBar, retry: Callable[[], object]) -> None:
        tip = "Keep the damaged file, and rebuild the profile from it and from the automatic backups"
        repair = button("Repair", backup_bar.repair, role="primary", tip=tip)
        super().__init__("", "", repair, button("Try again", retry, tip="Read the profile once more"))
        self.repair = repair

    def tell(self, error: Exception) -> None:
        self.repair.setVisible(isinstance(error, DamagedError))
        if isinstance(error, DamagedError):
            self.set_text(
                "This profile's file is damaged",
                "Repair rebuilds it from the automatic backups and from all that can still be read. "
                f"The damaged file is kept.\n\nThe cause: {error.cause}.",
            )
        else:
            self.set_text("This profile cannot be opened", f"{error_text(error)}.")
