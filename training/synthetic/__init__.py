"""Synthetic lines and pages, with their labels."""

from scanmill.training.assets import Assets
from scanmill.training.synthetic.dice import Dice
from scanmill.training.synthetic.lines import Lines
from scanmill.training.synthetic.mix import Mix
from scanmill.training.synthetic.pages import Pages
from scanmill.training.synthetic.scanner import Scanner
from scanmill.training.synthetic.typesetting import Typesetter


class Generator:
    """What it makes after `dice.seed(...)` depends on that seed alone."""

    def __init__(self, assets: Assets, mix: Mix) -> None:
        self.dice = Dice(0)
        tools = Typesetter(assets, mix, self.dice), Scanner(assets.photos, self.dice), mix, self.dice
        self.lines, self.pages = Lines(*tools), Pages(*tools)
