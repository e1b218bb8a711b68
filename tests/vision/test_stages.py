"""Each stage alone: it is given the generator's truth for the stages before it, and held to the truth for its own."""

import io
from functools import partial
from random import Random

import numpy as np
import pytest
from PIL import Image

from benchmarks.pictures.copies import on_a_desktop
from benchmarks.pictures.scene import stage
from benchmarks.pictures.truth import pattern
from lianliankan.vision.arrays import project, scaling, translation
from lianliankan.vision.grid.cells import lay_grid
from lianliankan.vision.grid.lattice import lattice_of, propose_lattices
from lianliankan.vision.grid.repeats import find_repeats
from lianliankan.vision.kinds.distances import Opaque
from lianliankan.vision.kinds.doubts import close_calls
from lianliankan.vision.kinds.grouping import group_faces
from lianliankan.vision.tiles.faces import Faces
from lianliankan.vision.tiles.ground import checked_against_ground
from lianliankan.vision.tiles.occupancy import find_tiles
from lianliankan.vision.tiles.strays import without_strays


class Truth:
    def __init__(self, seed, art):
        self.scene = scene = stage(Random(seed), empty=0.3, art=art, background="flat", mark="none")
        self.picture = scene.drawn(Random(seed), scene.tiles, marked=False).convert("RGB")
        self.image, self.pitch = np.asarray(self.picture), np.array(scene.pitch, float)
        self.repeats = find_repeats(self.image)
        self.lattice = lattice_of(scaling(*1 / self.pitch), self.repeats)
        self.centres = {cell: np.reshape(scene.box(cell), (2, 2)).mean(axis=0) + 0.5 for cell in scene.tiles}
        self.grid = lay_grid(self.image, self.lattice)
        # Later stages get cells that are centred on the tiles, wherever the borders were found.
        self.grid = self.grid.shifted(np.mean([self.on_grid(cell) % 1 - 0.5 for cell in scene.tiles], axis=0))
        self.kinds = {tuple(np.floor(self.on_grid(cell)).astype(int).tolist()): k for cell, k in scene.tiles.items()}

    def on_grid(self, cell):
        return project(np.linalg.inv(self.grid.to_picture), self.centres[cell])


@pytest.fixture(scope="module", params=[(3, "emoji"), (2, "mahjong"), (4, "portraits")], ids=str)
def truth(request):
    return Truth(*request.param)


def test_repeats_join_twins(truth):
    origin = translation(*-np.array(truth.scene.origin))
    starts, ends = (
        np.floor(project(origin, end) / truth.pitch)[:, ::-1] for end in (truth.repeats.start, truth.repeats.end)
    )
    kind = truth.scene.tiles.get
    joined = {
        kind(tuple(a)) for a, b in zip(starts, ends, strict=True) if (a != b).any() and kind(tuple(a)) == kind(tuple(b))
    }
    assert joined >= {*truth.scene.tiles.values()}


def test_the_likeliest_lattice_has_the_true_pitch(truth):
    assert propose_lattices(truth.repeats)[0].pitch == pytest.approx(truth.pitch, rel=0.01)


def test_the_cells_borders_fall_between_the_tiles(truth):
    to_grid = np.linalg.inv(lay_grid(truth.image, truth.lattice).to_picture)
    assert np.abs(project(to_grid, np.array([*truth.centres.values()])) % 1 - 0.5).max() < 0.12


def test_among_wallpaper_icons_and_text_the_likeliest_lattice_is_the_boards(truth):
    window = truth.picture.resize([side // 2 for side in truth.picture.size])
    desktop = np.asarray(Image.open(io.BytesIO(on_a_desktop(Random(1), window))).convert("RGB"))
    assert propose_lattices(find_repeats(desktop))[0].pitch == pytest.approx(truth.pitch / 2, rel=0.02)


def test_equal_faces_are_grouped(truth):
    faces = Faces(truth.grid)
    labels = dict(zip(map(tuple, faces.cells.tolist()), group_faces(faces, Opaque(faces)), strict=True))
    assert pattern({place: labels[place] for place in truth.kinds}) == pattern(truth.kinds)


def test_tiles_are_told_from_the_ground(truth):
    faces = Faces(truth.grid)
    labels = np.array([truth.kinds.get(tuple(place), 1000 + face) for face, place in enumerate(faces.cells.tolist())])
    assert {*map(tuple, faces.cells[np.concatenate(find_tiles(faces, labels).kinds)].tolist())} == truth.kinds.keys()


def test_a_lost_pair_is_restored_or_doubted_and_an_invented_one_is_dropped(truth):
    checked = partial(checked_against_ground, truth.grid, attested={*truth.kinds.values()})
    assert checked(truth.kinds) == (truth.kinds, set())
    (left, top), (right, bottom) = np.min([*truth.kinds], axis=0), np.max([*truth.kinds], axis=0)
    inner = [(x, y) for x in range(left + 1, right) for y in range(top + 1, bottom)]
    lost, holes = [p for p in inner if p in truth.kinds][:2], [p for p in inner if p not in truth.kinds][:2]
    assert checked({p: k for p, k in truth.kinds.items() if p not in lost})[1] == {*lost}
    assert checked(truth.kinds | dict.fromkeys(holes, 99))[0] == truth.kinds


def test_two_kinds_as_one_and_one_kind_as_two_are_close_calls(truth):
    faces = Faces(truth.grid)
    labels = [truth.kinds.get(tuple(place)) for place in faces.cells.tolist()]
    kinds = sorted(
        ([face for face, label in enumerate(labels) if label == kind] for kind in {*labels} - {None}), key=len
    )
    small, *middle, large = kinds
    assert len(large) >= 4
    assert close_calls(faces, kinds) == set()
    assert close_calls(faces, [small + large, *middle]) in ({*small}, {*large} if len(small) == len(large) else None)
    assert close_calls(faces, [small, *middle, large[:2], large[2:]]) in ({*large[:2]}, {*large[2:]})


def test_a_copy_of_a_tile_in_a_toolbar_is_left_out_and_two_are_doubted(truth):
    (left, top), kind = np.min([*truth.kinds], axis=0).tolist(), next(iter(truth.kinds.values()))
    one, two = {(left, top - 2): kind}, {(left, top - 3): kind, (left + 1, top - 3): kind}
    assert without_strays(truth.kinds) == (truth.kinds, set())
    assert without_strays(truth.kinds | one) == (truth.kinds, one.keys())
    assert without_strays(truth.kinds | two) == (truth.kinds | two, two.keys())
