from PySide6.QtWidgets import QFileDialog

from tests.study.progress.test_hand_losses import RAISED
from trainer.store.hands import Hands
from trainer.study.hands.findings import Finding, KeptHand
from trainer.ui.pages.hands.losses_dialog import LossesDialog


def test_the_losses_of_graded_hands_are_listed_and_saved(window, context, settle, tmp_path):
    Hands(context.profiles.profile).save(KeptHand(RAISED, solved=(Finding(at=6, loss=6),)))
    page = window.show_page("hands")
    settle(context)
    page.losses_button.click()
    settle(context)
    dialog = page.findChild(LossesDialog)
    dialog.facets.buttons["Seat"].click()
    assert [entry.text for entry in dialog.table.rows[0].entries][:5] == ["BTN", "1", "1", "1", "3.00"]
    dialog.save_button.click()
    dialog.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "seats.csv"))
    assert (tmp_path / "seats.csv").read_text("utf-8-sig").splitlines()[1] == "BTN,1,1,1,3,3,100"
    dialog.reject()
