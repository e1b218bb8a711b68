"""What may tell a tile from an empty cell, a wallpaper or a window's part. Each clue has a number for every face."""

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of, unit_rows
from lianliankan.vision.grid.repeats import RARE
from lianliankan.vision.imaging import row_products
from lianliankan.vision.likeness import batches, likeness_of
from lianliankan.vision.patches import CENTRE, INNER, OUTWARD, SIDE
from lianliankan.vision.tiles.faces import Faces

_RINGS = {"core": OUTWARD < 5, "middle": OUTWARD < 9, "margin": (OUTWARD > 9) & (OUTWARD < 13), "rim": OUTWARD > 13}
_BORDER = OUTWARD > 10  # where a frame is drawn
_FROM_CENTRE = np.argwhere(OUTWARD > 0) - (SIDE - 1) / 2
_SAME_COLOUR = 14.0  # grey levels
_LOOKALIKE = 0.8  # correlation of edges


class TileClues:
    def __init__(self, faces: Faces, labels: Array) -> None:
        self._faces = faces
        _, self._group, self._sizes = np.unique(labels, return_inverse=True, return_counts=True)
        likeness = likeness_of(faces.edges[CENTRE])
        np.fill_diagonal(likeness, 0)
        strength = length(faces.edges)
        parts = {"layout": rows_of(strength), "frame_layout": strength[:, _BORDER]}
        self._layouts = {name: unit_rows(part - part.mean(axis=1, keepdims=True)) for name, part in parts.items()}
        self._border, self._margin = rows_of(faces.edges[:, _BORDER]), faces.patches[:, _RINGS["margin"]][:, ::3]
        self._colour = faces.cell_colours[faces.on_grid]
        twins = batches(np.column_stack([np.arange(len(faces)), likeness.argmax(axis=1)]))
        agrees = np.concatenate([faces.agreement(*pair) for pair in twins])
        self.is_grouped = labels[:, None] == labels
        # Likeness to the faces of other groups: in the middle, and in the frame.
        self._strangers = likeness * ~self.is_grouped
        self._frames = row_products(unit_rows(self._border.reshape(len(faces), -1, 6)[:, ::3])) * ~self.is_grouped
        self._same_colour = _have_one_colour(self._colour, faces.cell_colours)
        self._same_colour[:, faces.on_grid] &= ~self.is_grouped
        sides = np.column_stack([np.where(self.is_grouped, along, -99).max(1) for along in faces.cells.T])
        sides -= np.column_stack([np.where(self.is_grouped, along, 999).min(1) for along in faces.cells.T])
        self.is_scattered = np.asarray(sides.all(axis=1))
        """A window's repeated buttons stand in a line; the tiles of a kind seldom do."""
        self._fills_a_block = self.is_scattered * self._sizes[self._group] / (sides + 1).prod(axis=1)
        self._looks = {
            **{f"{name}_edges": strength[:, ring].mean(axis=1) for name, ring in _RINGS.items()},
            "detail": np.sqrt(faces.detail),
            "contrast": np.log1p(length(faces.patches[CENTRE].std(axis=(1, 2)))),
            "sharpness": np.log1p(faces.steepness[:, _RINGS["core"]].max(axis=1)),
            "off_centre": length(rows_of(strength) @ _FROM_CENTRE) / rows_of(strength).sum(axis=1),
            "twin_likeness": likeness.max(axis=1),
            "twin_agrees": agrees[:, ~_RINGS["middle"][INNER[1:]]].mean(axis=1),
            "twin_edges": rows_of(agrees * strength[INNER] ** 2).mean(axis=1) ** 0.5,
            "group_likeness": (likeness * self.is_grouped).max(axis=1),
            "copies": np.log(self._sizes[self._group]),
            "lookalikes": np.log1p((likeness > _LOOKALIKE).sum(axis=1)),
            "linked": faces.grid.is_linked(reach=0.3, rarity=RARE)[faces.on_grid] * 1.0,
        }

    def given(self, is_tile: Array) -> dict[str, Array | float]:
        """Each look as it is, against the usual tile's, and over its group; then the place among the tiles."""
        count = np.bincount(self._group, is_tile)[self._group]
        share = is_tile / count.clip(1) * np.where(count > 1, 1, 0.2)  # Each kind has one say, and a lone tile less.
        share = (share / share.sum()).astype(np.float32)
        border = share @ self._border
        off_colour = length(self._margin - (margin := np.median(self._margin[is_tile], axis=0)))
        has_colour = off_colour < _SAME_COLOUR
        agreed = (share @ has_colour) ** 4 + 1e-6
        cells, places = self._faces.grid.cells, self._faces.cells[is_tile]
        is_ground = ((cells >= places.min(axis=0) - 1) & (cells <= places.max(axis=0) + 1)).all(axis=1)
        is_ground[self._faces.on_grid] &= ~is_tile
        looks = self._looks | {
            "frame": (self._border @ border) / (dot(border, border) + 1),
            "margin_colour": has_colour @ agreed / agreed.sum(),
            "off_colour": np.log1p(off_colour).mean(axis=1) / 2,
            "middle_off_colour": np.log1p(length(self._colour - np.median(margin, axis=0))) / 2,
            "framed_like_a_tile": (self._frames * is_tile).max(axis=1),
            "framed_like_ground": (self._frames * ~is_tile).max(axis=1),
            **{name: each @ unit_rows(share[None] @ each)[0] for name, each in self._layouts.items()},
            "like_a_tile": (self._strangers * is_tile).max(axis=1),
            "like_an_odd_tile": (self._strangers * (is_tile & (count % 2 == 1))).max(axis=1),
            "like_ground": (self._strangers * ~is_tile).max(axis=1),
            "ground_colour": np.log1p(self._same_colour[:, is_ground].sum(axis=1)),
            **_places(self._faces.cells, is_tile),
        }
        clues: dict[str, Array | float] = {
            "wallpaper": self._over_group(self._faces.is_wallpaper),
            "scattered": self.is_scattered,
            "fills_a_block": self._fills_a_block,
            "odd": self._sizes[self._group] % 2,
            "frames_drawn": float(np.sqrt(np.square(border).mean())),
            "margins_alike": float(agreed.mean()),
            "tiles": float(np.log(is_tile.sum())),
            "odd_kinds": float(np.log1p((is_tile * (count % 2) / count.clip(1)).sum())),
            "fullness": is_tile.sum() / (np.ptp(places, axis=0) + 1).prod(),
            "view": self._faces.grid.view,
        }
        for name, values in looks.items():
            usual = np.median(values[is_tile])
            spread = np.abs(values[is_tile] - usual).mean() + 0.05
            clues |= {name: values, f"{name}_unusual": np.arcsinh((values - usual) / spread)}
            clues[f"{name}_of_group"] = self._over_group(values) - usual
        return clues

    def _over_group(self, values: Array) -> Array:
        return np.asarray((np.bincount(self._group, values) / self._sizes)[self._group])


def _have_one_colour(first: Array, second: Array) -> Array:
    return np.asarray(sum(np.square(a[:, None] - b) for a, b in zip(first.T, second.T, strict=True)) < _SAME_COLOUR**2)


def _places(cells: Array, is_tile: Array) -> dict[str, Array]:
    """How each cell lies among the other tiles."""
    x, y = ((along[is_tile] - along[:, None]).astype(np.int16) for along in cells.T)
    apart = np.maximum(np.abs(x), np.abs(y))
    beyond = np.array([(side >= 0).sum(axis=1) for side in (x, -x, y, -y)]) - is_tile
    in_line = np.array([(along == 0).sum(axis=1) for along in (x, y)]) - is_tile
    return {
        "inside": np.log1p(beyond.min(axis=0)),
        "in_line": np.log1p(in_line.min(axis=0)),
        "neighbours": np.log1p((apart == 1).sum(axis=1)),
        "gap": np.log(np.where(apart > 0, apart, 9).min(axis=1)),
        "outside": np.log1p(np.max([side.min(axis=1) for side in (x, -x, y, -y)], axis=0).clip(0)),
    }
