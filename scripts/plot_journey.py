"""Draws docs/images/journey-ramp.png: the win rate of each level of the Journey."""

from itertools import groupby
from pathlib import Path

from matplotlib import pyplot
from matplotlib.ticker import PercentFormatter

from lianliankan.game.journey import levels

OUT = Path(__file__).resolve().parents[1] / "docs" / "images" / "journey-ramp.png"
GREEN, RED = "#2a8a6b", "#c2412d"


def main() -> None:
    figure, panel = pyplot.subplots(figsize=(10, 3.8), layout="constrained")
    for index, (chapter, among) in enumerate(groupby(levels(), lambda level: level.chapter)):
        *climb, riddle = among
        points = [level.number for level in climb], [level.win_rate for level in climb]
        panel.plot(*points, "o-", color=GREEN, markersize=3.5, linewidth=1, label=None if index else "level")
        panel.plot(riddle.number, riddle.win_rate, "D", color=RED, markersize=4.5, label=None if index else "riddle")
        panel.axvspan(climb[0].number - 0.5, riddle.number + 0.5, color="black", alpha=0.05 * (index % 2), linewidth=0)
        panel.text(climb[len(climb) // 2].number, 1.06, chapter, horizontalalignment="center", fontsize=9)
    panel.set(xlabel="Level", ylabel="Games won by random moves", xlim=(0, len(levels()) + 1), ylim=(0, 1.04))
    panel.yaxis.set_major_formatter(PercentFormatter(1))
    panel.spines[["top", "right"]].set_visible(False)
    panel.legend(loc="center left", frameon=False)
    figure.savefig(OUT, dpi=100)


if __name__ == "__main__":
    main()
