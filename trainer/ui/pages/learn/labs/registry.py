"""The labs that a lesson's text can name."""

from trainer.ui.pages.learn.labs.advantage import AdvantageLab, PatternsLab
from trainer.ui.pages.learn.labs.cfr import CfrLab
from trainer.ui.pages.learn.labs.charts import ChartsLab
from trainer.ui.pages.learn.labs.counting import CrowdLab, GroupsLab, NutsLab, OutsLab
from trainer.ui.pages.learn.labs.equal_ranges import EqualRangesLab
from trainer.ui.pages.learn.labs.hole import HoleLab
from trainer.ui.pages.learn.labs.lab import Lab
from trainer.ui.pages.learn.labs.playbook import PlaybookLab
from trainer.ui.pages.learn.labs.rivers import BlockersLab, SizingLab
from trainer.ui.pages.learn.labs.sums import ChipsLab, FormulasLab, PotOddsLab, RakeLab
from trainer.ui.pages.learn.labs.toy import ExploiterLab, ToyLab
from trainer.ui.pages.learn.labs.variance import VarianceLab
from trainer.ui.pages.learn.labs.views import StrategyLab
from trainer.ui.pages.learn.labs.zero_one import ZeroOneLab

LABS: dict[str, type[Lab]] = {
    "advantage": AdvantageLab,
    "blockers": BlockersLab,
    "cfr": CfrLab,
    "charts": ChartsLab,
    "chips": ChipsLab,
    "crowd": CrowdLab,
    "equal-ranges": EqualRangesLab,
    "exploiter": ExploiterLab,
    "formulas": FormulasLab,
    "groups": GroupsLab,
    "hole": HoleLab,
    "nuts": NutsLab,
    "outs": OutsLab,
    "patterns": PatternsLab,
    "playbook": PlaybookLab,
    "pot-odds": PotOddsLab,
    "rake": RakeLab,
    "sizing": SizingLab,
    "strategy": StrategyLab,
    "toy": ToyLab,
    "variance": VarianceLab,
    "zero-one": ZeroOneLab,
}
