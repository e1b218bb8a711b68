"""Draw the figures of docs/linking.md from the engine's own explanations: python -m scripts.draw_linking"""

from pathlib import Path

from lianliankan import Board, explain, parse_cell
from lianliankan.drawing.marks import explanation_marks
from lianliankan.drawing.svg import board_svg

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"

BOARD = """\
shift: none
ring: yes
turns: 2
star   fox  grapes chick  owl   star   cactus
chick  .    .      .      .     .      chick
owl    frog .      grapes panda .      frog
grapes .    panda  .      .     .      cactus
cactus fox  .      owl    .     grapes frog
"""

# Each figure's pair, and the one step to show, or None for all.
FIGURES = {
    "link-step-1": ("A2", "G2", 1),
    "link-step-2": ("E3", "C4", 2),
    "link-step-3": ("C1", "F5", 3),
    "link-ring": ("A1", "F1", 3),
    "link-blocked": ("B3", "G3", None),
}


def figures() -> dict[str, str]:
    """Each figure's file name and SVG."""
    board = Board.parse(BOARD)
    drawn = {}
    for name, (a, b, step) in FIGURES.items():
        explanation = explain(board, parse_cell(a), parse_cell(b))
        drawn[f"{name}.svg"] = board_svg(board, explanation_marks(explanation, step), str(explanation))
    return drawn


if __name__ == "__main__":
    for file_name, svg in figures().items():
        (IMAGES / file_name).write_bytes(svg.encode())
