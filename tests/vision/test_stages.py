"""Each stage alone: it is given the generator's truth for the stages before it, and held to the truth for its own."""

import io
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
from lianliankan.vision.kinds.grouping import group_faces
from lianliankan.vision.tiles.faces import Faces
from lianliankan.vision.tiles.ground import checked_against_ground
from lianliankan.vision.tiles.occupancy import find_tiles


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


def test_on_a_desktop_the_grid_is_the_boards_and_leaves_most_of_the_screen_out(truth):
    window = truth.picture.resize([side // 2 for side in truth.picture.size])
    desktop = np.asarray(Image.open(io.BytesIO(on_a_desktop(Random(1), window))).convert("RGB"))
    lattice = propose_lattices(find_repeats(desktop))[0]
    assert lattice.pitch == pytest.approx(truth.pitch / 2, rel=0.02)
    assert len(lay_grid(desktop, lattice).cells) * lattice.pitch.prod() < desktop[..., 0].size / 2


def test_equal_faces_are_grouped(truth):
    faces = Faces(truth.grid)
    labels = dict(zip(map(tuple, faces.cells.tolist()), group_faces(faces, Opaque(faces)).labels, strict=True))
    assert pattern({place: labels[place] for place in truth.kinds}) == pattern(truth.kinds)


def test_tiles_are_told_from_the_ground(truth):
    faces = Faces(truth.grid)
    labels = np.array([truth.kinds.get(tuple(place), 1000 + face) for face, place in enumerate(faces.cells.tolist())])
    assert {*map(tuple, faces.cells[np.concatenate(find_tiles(faces, labels).kinds)].tolist())} == truth.kinds.keys()


def test_a_lost_pair_is_restored_or_doubted_and_an_invented_one_is_dropped(truth):
    assert checked_against_ground(truth.grid, truth.kinds) == (truth.kinds, set())
    (left, top), (right, bottom) = np.min([*truth.kinds], axis=0), np.max([*truth.kinds], axis=0)
    inner = [(x, y) for x in range(left + 1, right) for y in range(top + 1, bottom)]
    lost, holes = [p for p in inner if p in truth.kinds][:2], [p for p in inner if p not in truth.kinds][:2]
    assert checked_against_ground(truth.grid, {p: k for p, k in truth.kinds.items() if p not in lost})[1] == {*lost}
    assert checked_against_ground(truth.grid, truth.kinds | dict.fromkeys(holes, 99))[0] == truth.kinds
