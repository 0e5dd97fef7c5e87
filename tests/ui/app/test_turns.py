from trainer.ui.widgets.turns import Turns


def parts(done, name):
    for number in range(3):
        done.append(f"{name}{number}")
        yield


def test_the_first_part_runs_at_once_and_the_rest_later(qtbot, qapp):
    turns, done = Turns(qapp), []
    turns.run(parts(done, "a"))
    assert done == ["a0"]
    qtbot.waitUntil(lambda: not turns.active)
    assert done == ["a0", "a1", "a2"]


def test_parts_can_be_replaced_finished_at_once_or_dropped(qtbot, qapp):
    turns, done = Turns(qapp), []
    turns.run(parts(done, "a"))
    turns.run(parts(done, "b"))
    turns.finish()
    turns.run(parts(done, "c"))
    turns.drop()
    qtbot.wait(20)
    assert done == ["a0", "b0", "b1", "b2", "c0"]
