from tests.ui.app.manners import faults
from trainer.poker.errors import InputError
from trainer.ui.widgets.work_dialog import WorkDialog


def test_a_dialog_grows_to_hold_a_long_error(window, settle):
    def work(_):
        raise InputError("this tree needs more memory than is free, " * 5)

    dialog = WorkDialog("Solving", window.context.tasks, window)
    dialog.run(work, print)
    settle(window.context)
    assert dialog.message.isVisible() and faults(dialog) == []
    dialog.close()
