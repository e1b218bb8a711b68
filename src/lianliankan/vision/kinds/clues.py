"""What may show that two groups of tiles are one kind, though a cursor, a tint, a path or the ground parts them."""

from itertools import product

import numpy as np

from lianliankan.vision.arrays import Array, dot, length, rows_of, stacked, unit_rows
from lianliankan.vision.imaging import blur, box_blur, row_products
from lianliankan.vision.kinds.distances import Measure, Opaque
from lianliankan.vision.likeness import nearest_pairs, sparse_looks
from lianliankan.vision.patches import CENTRE, INNER, OUTWARD, SIDE, edges_of, registered, steepness_of, untinted
from lianliankan.vision.tiles.faces import Faces

_RINGS = {"core": OUTWARD < 5, "middle": (OUTWARD > 5) & (OUTWARD < 9), "margin": (OUTWARD > 9) & (OUTWARD < 13)}
_RIM, _VERY_RIM = OUTWARD > 13, OUTWARD > 14  # where a path leaves a tile, and where a box is drawn
_AGREES = 2  # times the tolerance of twins, as a marked tile is noisier
_FEWEST_FOR_A_FRAME = 3  # kinds; what fewer share may be their figures
_MOST_MOVED = 8  # lone tiles that are also tried moved and resized, as selected tiles often are
_MOST_PAIRS = 120  # the likest; a board has fewer that matter


def kind_clues(
    faces: Faces, groups: list[Array], opaque: Opaque, measures: dict[str, Measure]
) -> tuple[Array, dict[str, Array]]:
    """The pairs of groups that are most alike, the smaller first, and a number for each pair under each clue."""
    sizes = np.array([*map(len, groups)])
    patches = np.array([faces.patches[group].mean(axis=0) for group in groups])
    edges = np.array([faces.edges[group].mean(axis=0) for group in groups])[INNER]
    # Pixels count most where twins agree and kinds differ.
    common = np.median(edges, axis=0) * (len(groups) >= _FEWEST_FOR_A_FRAME)
    own, noise = length(edges - common).mean(axis=0), opaque.noise[INNER[1:]]
    weight = blur(own / (own + 2 * length(common) + 0.05), 1.0) * np.sqrt(noise.min() / noise) + 1e-6
    looks = sparse_looks(edges * weight[..., None])
    alike = {"outline": row_products(looks)}
    alike["moved"] = alike["outline"].copy()
    for lone in np.flatnonzero(sizes == 1)[:_MOST_MOVED]:
        moved = row_products(unit_rows(_moved(faces, groups[lone]) * weight[::2, ::2, None]), looks).max(axis=0)
        alike["moved"][lone] = alike["moved"][:, lone] = np.maximum(alike["moved"][lone], moved)
    shades = patches[CENTRE][..., 0]  # Neither a frame nor a hue changes these.
    alike["shades"] = row_products(unit_rows(shades - shades.mean(axis=(1, 2), keepdims=True)))
    promise = alike["moved"] + np.outer(sizes % 2, sizes % 2)
    nearest = nearest_pairs(promise, 2, -1), *(nearest_pairs(alike[name], 1, -1) for name in ("moved", "shades"))
    pairs = np.unique(np.vstack(nearest), axis=0)
    pairs = pairs[np.argsort(-promise[tuple(pairs.T)])[:_MOST_PAIRS]]
    guest, host = (pairs := np.where(np.diff(sizes[pairs]) < 0, pairs[:, ::-1], pairs)).T

    clues = _differences(patches[guest], patches[host], opaque, weight / weight.sum())
    members = np.array([[groups[a][0], groups[b][-1]] for a, b in pairs])
    clues |= {name: np.log(each.distances(members) / each.usual + 0.3) for name, each in measures.items()}
    spreads = np.log(opaque.distances(np.array([group[[0, -1]] for group in groups])) / opaque.usual + 0.3)
    clues |= {name: likeness[guest, host] for name, likeness in alike.items()}
    clues |= {f"{name}_unusual": clues[name] - np.median(clues[name]) for name in (*measures, *alike, "plain_spot")}
    for name, likeness in alike.items():
        np.fill_diagonal(likeness, 0)
        best, second = -np.sort(-likeness, axis=1)[:, :2].T
        for side, index in ("guest", guest), ("host", host):
            clues[f"{name}_{side}_lead"] = clues[name] - np.where(clues[name] < best[index], best[index], second[index])
        clues[f"{name}_rivals"] = np.log1p((clues[name] > clues[name][:, None] - 0.05).sum(axis=1))
    grounds = np.median(patches[:, _RINGS["margin"]][:, ::3], axis=1)
    strangeness = np.log1p(length(grounds - np.median(grounds, axis=0)))
    clues |= {"guest_ground": strangeness[guest], "host_ground": strangeness[host]}
    clues |= {"guest_spread": spreads[guest], "host_spread": spreads[host], "twins_apart": np.log(opaque.usual)}
    return pairs, clues | {"usual_ground": np.median(strangeness)}


def _differences(guests: Array, hosts: Array, opaque: Opaque, weight: Array) -> dict[str, Array]:
    """Where and how two faces differ. A mark reaches the rim, in one ink; another kind has other strokes within."""
    tolerance = opaque.tolerance(np.maximum(steepness_of(guests), steepness_of(hosts)))[INNER]
    rest, face = registered(guests, hosts)[1], guests[INNER]
    change = np.median((guests - hosts)[:, _RINGS["margin"]][:, ::3], axis=1)[:, None, None]
    repainted = rest - (dot(rest, change) / (dot(change, change) + 1)).clip(0, 1.15)[..., None] * change
    rim = length(guests - hosts)[:, _VERY_RIM]
    clues = {"rim_differs": np.log1p(np.median(rim, axis=1)), "rim_worst": np.log1p(rim.max(axis=1))}
    for way, left in ("plain", rest), ("repainted", repainted), ("tinted", untinted(face, face - rest, 2 * tolerance)):
        miss = length(box_blur(stacked(left)).reshape(left.shape)) / tolerance
        clues[f"{way}_agrees"] = rows_of(miss < _AGREES) @ weight.ravel()
        for name, ring in _RINGS.items():
            within = miss[:, ring[INNER[1:]]]
            clues[f"{way}_{name}_worst"] = np.log1p(within.max(axis=1))
            clues[f"{way}_{name}"] = np.log1p(within).mean(axis=1)
        clues[f"{way}_spot"] = np.log1p((miss * tolerance)[:, 4:-4, 4:-4].max(axis=(1, 2)))
    differs = (length(rest) / tolerance - 1).clip(1e-3, 3)
    differs /= differs.sum(axis=(1, 2), keepdims=True)
    for side, marked, clean in ("guest", guests, hosts), ("host", hosts, guests):
        ink = (marked[INNER] * differs[..., None] ** 2).sum(axis=(1, 2)) / rows_of(differs**2).sum(axis=1)[:, None]
        from_ink, clean_from_ink = (length(each - ink[:, None, None]) for each in (marked, clean))
        clues[f"{side}_inks"] = np.log1p(rows_of(from_ink[INNER] * differs).sum(axis=1))
        clues[f"{side}_ink_at_rim"] = np.log1p((clean_from_ink - 2 * from_ink)[:, _RIM].max(axis=1).clip(0))
    return clues


def _moved(faces: Faces, lone: Array) -> Array:
    sizes = np.concatenate([edges_of(faces.resampled(lone, zoom)) for zoom in (1.0, 1.12, 0.9)])
    moves = product(range(7), range(1, 6))
    return np.concatenate([sizes[:, y : y + SIDE - 6 : 2, x : x + SIDE - 6 : 2] for y, x in moves])
