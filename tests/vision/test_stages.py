"""Each stage alone: it is given the generator's truth for the stages before it, and held to the truth for its own."""

import io
import json
from dataclasses import replace
from importlib.resources import files
from random import Random

import numpy as np
import pytest
from PIL import Image

from benchmarks.pictures.copies import on_a_desktop
from benchmarks.pictures.scene import stage
from benchmarks.pictures.truth import pattern
from lianliankan.vision import classifiers, read_picture
from lianliankan.vision.arrays import project, scaling, translation
from lianliankan.vision.choose.grid_reading import read_grid
from lianliankan.vision.grid.cells import lay_grid
from lianliankan.vision.grid.lattice import lattice_of, propose_lattices
from lianliankan.vision.grid.repeats import find_repeats
from lianliankan.vision.kinds.distances import Opaque
from lianliankan.vision.kinds.grouping import group_faces
from lianliankan.vision.kinds.joining import find_kinds
from lianliankan.vision.tiles.faces import Faces
from lianliankan.vision.tiles.occupancy import find_tiles
from lianliankan.vision.trace import tracing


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


def true_labels(truth, faces):
    return np.array([truth.kinds.get(tuple(place), 1000 + face) for face, place in enumerate(faces.cells.tolist())])


def test_tiles_are_told_from_the_ground(truth):
    faces = Faces(truth.grid)
    labels = true_labels(truth, faces)
    assert np.array_equal(find_tiles(faces, labels).is_tile, labels < 1000)


def test_a_pair_that_found_no_group_is_still_tiles_and_a_group_of_ground_is_not(truth):
    faces = Faces(truth.grid)
    labels = true_labels(truth, faces)
    is_tile = labels < 1000
    labels[np.flatnonzero(is_tile)[:2]], labels[np.flatnonzero(~is_tile)[:2]] = (900, 901), 902
    assert np.array_equal(find_tiles(faces, labels).is_tile, is_tile)


@pytest.mark.parametrize("fault", ["none", "two kinds as one", "one kind as two", "a tile alone"])
def test_groups_become_the_true_kinds(truth, fault):
    faces = Faces(truth.grid)
    labels, opaque = true_labels(truth, faces), Opaque(faces)
    is_tile, given = labels < 1000, labels.copy()
    *_, other, commonest = np.argsort(np.bincount(labels[is_tile]))
    members = np.flatnonzero(labels == commonest)
    assert len(members) >= 4
    moved = {"none": [], "two kinds as one": members, "one kind as two": members[:2], "a tile alone": members[:1]}
    given[moved[fault]] = other if fault == "two kinds as one" else 900
    kinds, _ = find_kinds(faces, given, is_tile * 1.0, opaque, {"opaque": opaque})
    assert np.array_equal(kinds >= 0, is_tile)
    assert np.array_equal(*(each[is_tile, None] == each[is_tile] for each in (kinds, labels)))


def test_the_true_grid_reads_as_the_board_and_one_of_half_cells_does_not(truth):
    lattice = propose_lattices(truth.repeats)[0]
    halves = replace(lattice, to_grid=scaling(2, 1) @ lattice.to_grid)
    right, wrong = (read_grid(lay_grid(truth.image, each)) for each in (lattice, halves))
    assert right.has_grid > 0.9
    assert wrong is None or (wrong.has_grid < 0.9 and wrong.merit < right.merit)


def test_the_classifiers_were_fitted_to_the_clues_that_the_stages_give(truth):
    """After a change to the clues, run scripts/fit_reader.py."""
    with tracing() as trace:
        read_picture(truth.picture)
    for stage_name, question in ("tiles", "tile"), ("joins", "kind"), ("kinds", "board"):
        fitted = json.loads((files(classifiers) / f"{question}.json").read_bytes())["clues"]
        given = dict(trace)[stage_name].clues.keys()
        # The other two also know clues that only some pictures give.
        assert given == {*fitted} if question == "tile" else given <= {*fitted}
