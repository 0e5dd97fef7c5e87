"""Ready? The rating, a line for each skill, and three things to mend."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from trainer.study.course.lessons import lessons
from trainer.study.progress.mending import skill_drill, things_to_mend
from trainer.study.progress.readiness import METHOD
from trainer.study.progress.skills import Skill
from trainer.study.progress.standing import Standing
from trainer.ui.navigation import Navigator
from trainer.ui.widgets.basics import Panel, button, column, describe, label, row
from trainer.ui.widgets.readiness import MendList, RatingBar, RatingView


class ReadyPanel(QWidget):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self.rating, self.mends = RatingView(), MendList(navigator)
        self.lines = {skill: (label(role="caption"), RatingBar(), label(role="strong")) for skill in Skill}
        whole, skills, mend = (
            Panel("Your rating"),
            Panel("Skill by skill"),
            Panel("Mend these before the trip"),
        )
        whole.body.addLayout(column(None, self.rating, None, label(METHOD, "caption", wrap=True)), 1)
        mend.body.addLayout(column(None, self.mends, None), 1)
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setColumnStretch(1, 1)
        for at, (skill, (line, bar, value)) in enumerate(self.lines.items()):
            drill = button("Drill", partial(navigator.go, "drill", skill_drill(skill)), role="quiet")
            grid.addLayout(column(None, label(skill.label, "strong"), line, None, spacing=0), at, 0)
            for place, part in enumerate((bar, value, describe(drill, f"Drill: {skill.label}")), 1):
                grid.addWidget(part, at, place)
        skills.body.addLayout(grid, 1)
        layout = row((column((whole, 1), (mend, 1), spacing=12), 2), (skills, 3), spacing=12)
        layout.setContentsMargins(0, 12, 0, 0)
        self.setLayout(layout)

    def show_standing(self, standing: Standing) -> None:
        readiness = standing.readiness
        self.rating.show_readiness(readiness)
        self.mends.show_mends(things_to_mend(standing, lessons()))
        for skill, (line, bar, value) in self.lines.items():
            rating = readiness.shown(skill)
            line.setText(readiness.line(skill))
            bar.show_rating(rating)
            value.setText(rating.text if rating else "")
