"""Draws docs/images/grades.png: the grades of 8 × 18 deals, measured afresh, against their bands."""

from pathlib import Path

from matplotlib import pyplot
from matplotlib.ticker import PercentFormatter

from benchmarks.dealer import SAMPLES, measure
from lianliankan.dealer.targets import TARGETS

OUT = Path(__file__).resolve().parents[1] / "docs" / "images" / "grades.png"
STYLES = {"easy": ("#2a8a6b", "o"), "normal": ("#c08a1e", "s"), "hard": ("#c2412d", "^")}


def main() -> None:
    figure, panels = pyplot.subplots(1, 2, figsize=(9, 4), sharex=True, sharey=True, layout="constrained")
    for panel, (rows, cols, [shift], deals, games) in zip(panels, SAMPLES[:2], strict=True):
        for difficulty, (colour, marker) in STYLES.items():
            deals_measured = measure(rows, cols, shift, difficulty, deals, games)
            panel.axhspan(*TARGETS[difficulty].band, color=colour, alpha=0.12, linewidth=0)
            points = [each.open_moves for each in deals_measured], [each.win_rate for each in deals_measured]
            panel.scatter(*points, s=22, color=colour, marker=marker, label=difficulty, alpha=0.85, linewidths=0)
        panel.set(title=f"{rows} × {cols}, shift: {shift}", xlabel="Mean open moves")
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Games won by random moves")
    panels[0].yaxis.set_major_formatter(PercentFormatter(1))
    panels[1].legend(frameon=False, loc="center right")
    figure.savefig(OUT, dpi=110)


if __name__ == "__main__":
    main()
