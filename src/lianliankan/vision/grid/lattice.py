"""Propose lattices on which the repeats lie whole cells apart.

A lattice is a homography from picture points to grid coordinates. Its origin is arbitrary: `borders` finds that.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

import numpy as np

from lianliankan.vision.arrays import Array, length, project, scaling, translation
from lianliankan.vision.classifiers import Clues
from lianliankan.vision.grid.repeats import Repeats
from lianliankan.vision.imaging import blur, dilate, enlarge

SMALLEST_PITCH = 12.0  # pixels
_LONGEST_TILE = 2.5  # the long side over the short one
_OBLONG = 1.7
_AS_GOOD, _UNLIKELY = 0.95, 0.85  # shares of evidence
_GREATEST_TILT = np.tan(np.radians(14))
_PRIOR = 0.3  # the share of repeats that a true lattice is expected to explain, at least
_SKEW_MUST_GAIN = 1.06  # A skewed lattice has more freedom, so it has to explain more than an upright one.
_SQUARE_ON = 0.6  # Where an upright lattice explains this share of the repeats, no tilted one is sought.
_WHOLE_PARTS = 1.5  # between one part and two
_SUPPORTS = 2.5  # slacks from a whole step
_FEWEST_SUPPORTS = 4  # Fewer repeats fit any lattice.
_SAME_PITCH = 0.03  # as a share of it
_SAME_GUESS = 0.01  # finer, since guesses are yet to be fitted
_IN_LINE = 4  # pixels; such a distance is no step
_REACHES = 3  # beyond which the weights are nothing
_FEWEST_NEAR = 12  # repeats, for a spectrum with peaks
_PEAK_WINDOW = 5  # bins
_LONGEST_WAVE = 64  # pixels of a level; a coarser level finds larger cells
_ANY_REACH = 99  # cells


@dataclass(frozen=True)
class Lattice:
    to_grid: Array
    support: Repeats  # the repeats that lie whole cells apart
    evidence: float
    upright: bool
    signs: Clues = field(default_factory=dict)  # of how it was found

    @cached_property
    def pitch(self) -> Array:
        """A cell's width and height in pixels, at the middle of the support."""
        return _pitch(self.to_grid, self.support.start.mean(axis=0))


def propose_lattices(repeats: Repeats) -> list[Lattice]:
    """Distinct lattices, the best supported first."""
    sample = repeats.thinned(1500)
    levels = {scale: repeats[repeats.scale == scale].thinned(1500) for scale in np.unique(repeats.scale)}
    upright = [guess for scale, level in levels.items() for guess in _upright_guesses(level, scale)]
    upright.sort(key=lambda guess: -_judge(guess, sample, upright=True).evidence)
    found = _ranked([lattice_of(guess, sample) for guess in _distinct_guesses(upright)[:8]])
    if not found or found[0].support.weight.sum() < _SQUARE_ON * sample.weight.sum():
        skewed = [
            _fit_skewed(guess, level.thinned(700))
            for scale, level in levels.items()
            for guess in _skewed_guesses(level, scale)
        ]
        found += [_judge(to_grid, sample, upright=False) for to_grid in skewed]
    found = _ranked(found)
    for lattice in found[:2]:
        found += _relatives(lattice, sample)
    found = _ranked(found)
    for at, each in enumerate(found):
        explains = each.support.weight.sum() / sample.weight.sum()
        found[at] = replace(each, signs={"lead": each.evidence / found[0].evidence, "explains": explains})
    return sorted(found, key=lambda each: -each.evidence * _likelihood(each, found))


def _likelihood(lattice: Lattice, others: list[Lattice]) -> float:
    """Few games have very oblong cells. And cells that are parts of a lattice with as much support cut its tiles."""
    parts = [each.pitch / lattice.pitch for each in others if each.evidence > _AS_GOOD * lattice.evidence]
    is_part = any(np.allclose(each, np.rint(each), rtol=_SAME_PITCH) and each.max() > _WHOLE_PARTS for each in parts)
    return _UNLIKELY ** (is_part + bool(lattice.pitch.max() > _OBLONG * lattice.pitch.min()))


def lattice_of(to_grid: Array, repeats: Repeats) -> Lattice:
    """The lattice that fits best near an upright guess."""
    return _judge(_fit_upright(to_grid, repeats), repeats, upright=True)


def _pitch(to_grid: Array, point: Array) -> Array:
    here, right, below = project(to_grid, point + np.array([[0, 0], [1, 0], [0, 1]]))
    return np.asarray(1 / np.abs([right[0] - here[0], below[1] - here[1]]).clip(1e-9))


def _steps(to_grid: Array, repeats: Repeats) -> Array:
    return np.asarray(project(to_grid, repeats.end) - project(to_grid, repeats.start))


def _judge(to_grid: Array, repeats: Repeats, *, upright: bool) -> Lattice:
    """Weigh how much likelier the repeats are on this lattice than by chance.

    Half the true pitch explains the same repeats but surprises less; twice the pitch loses most of them.
    """
    pitch = _pitch(to_grid, repeats.start.mean(axis=0))
    steps = _steps(to_grid, repeats)
    whole = np.rint(steps)
    slack = np.maximum(0.5 + 0.25 * repeats.scale[:, None], 0.015 * pitch) / pitch
    miss = (steps - whole) / slack
    # Things that merely stand in one row or column are common on any screen, so a step of zero is no surprise.
    surprise = np.where(whole == 0, 1.0, 1 / (slack * np.sqrt(2 * np.pi))) * np.exp(-(miss**2) / 2)
    odds = surprise[:, 0] * surprise[:, 1]
    gain = np.log(1 - _PRIOR + _PRIOR * odds).clip(0)
    supports = (length(miss) < _SUPPORTS) & whole.any(axis=1)
    plausible = pitch.min() >= max(SMALLEST_PITCH, pitch.max() / _LONGEST_TILE) and supports.sum() >= _FEWEST_SUPPORTS
    evidence = float(gain @ repeats.weight) / (1 if upright else _SKEW_MUST_GAIN) if plausible else 0.0
    return Lattice(to_grid, repeats[supports], evidence, upright)


def _ranked(lattices: list[Lattice]) -> list[Lattice]:
    kept: list[Lattice] = []
    for lattice in sorted(lattices, key=lambda lattice: -lattice.evidence):
        if lattice.evidence > 0 and not any(abs(lattice.pitch / other.pitch - 1).max() < _SAME_PITCH for other in kept):
            kept.append(lattice)
    return kept


def _distinct_guesses(guesses: list[Array]) -> list[Array]:
    kept: list[Array] = []
    for guess in guesses:
        if not any((np.abs(guess - other) <= _SAME_GUESS * np.abs(other)).all() for other in kept):
            kept.append(guess)
    return kept


def _relatives(lattice: Lattice, repeats: Repeats) -> list[Lattice]:
    """The same lattice with cells joined or halved, and with skew allowed or polished."""
    factors = [(x, y) for x, y in product((1, 1 / 2, 1 / 3, 2), repeat=2) if (x, y) != (1, 1)]
    found = [_judge(scaling(x, y) @ lattice.to_grid, repeats, upright=lattice.upright) for x, y in factors]
    best = max([lattice, *found], key=lambda relative: relative.evidence)
    return [*found, _judge(_fit_skewed(best.to_grid, repeats, reaches=(8, 99, 99, 99)), repeats, upright=False)]


def _upright_guesses(level: Repeats, scale: float) -> list[Array]:
    widths, heights = (_periods(np.abs(level.end - level.start)[:, axis] / scale, level.weight) for axis in (0, 1))
    sizes = [*product(widths, heights), *((side, side) for side in widths[:1] + heights[:1])]
    return [
        scaling(1 / (width * scale), 1 / (height * scale))
        for width, height in sizes
        if max(width, height) <= _LONGEST_TILE * min(width, height)
    ]


def _periods(distances: Array, weights: Array) -> list[float]:
    """The few periods of which the distances are most nearly multiples."""
    size, bins_per_pixel = 2**15, 2
    apart = distances > _IN_LINE
    histogram = np.bincount(np.rint(distances[apart] * bins_per_pixel).astype(int), weights[apart], minlength=1)
    spectrum = np.fft.rfft(histogram, size).real
    index = np.arange(size // (bins_per_pixel * 110), size // (bins_per_pixel * 9))
    peaks = index[(spectrum[index] > spectrum[index - 1].clip(0)) & (spectrum[index] >= spectrum[index + 1])]
    periods = size / bins_per_pixel / peaks
    return [float(period) for period in periods[np.argsort(-spectrum[peaks] * np.log(periods / 2))[:4]]]


def _skewed_guesses(level: Repeats, scale: float) -> list[Array]:
    """Peaks in the spectrum of the short displacements, which perspective hardly blurs."""
    size, reach = 384, 55
    shifts = (level.end - level.start) / scale
    near = length(shifts) < _REACHES * reach
    if near.sum() < _FEWEST_NEAR:
        return []
    x, y = np.rint(shifts[near]).astype(int).T % size
    histogram = np.zeros((size, size), np.float32)
    np.add.at(histogram, (y, x), level.weight[near] * np.exp(-((length(shifts[near]) / reach) ** 2) / 2))
    band = size // 10
    low = np.arange(-band, band + 1)
    half = np.fft.fft(np.fft.rfft(histogram)[:, : band + 1], axis=0).real[low]
    spectrum = blur(enlarge(np.hstack([half[::-1, :0:-1], half]).astype(np.float32), 3), 1.5)
    rows, columns = np.nonzero((spectrum >= dilate(spectrum, _PEAK_WINDOW)) & (spectrum > 0))
    waves = (np.column_stack([columns, rows]) - 1 - 3 * band) / (3 * size)
    height = spectrum[rows, columns]

    def best_waves(axis: int) -> Array:
        fits = (waves[:, axis] > 1 / _LONGEST_WAVE) & (np.abs(waves[:, 1 - axis]) < _GREATEST_TILT * waves[:, axis])
        return np.asarray(waves[fits][np.argsort(-height[fits] * np.log(0.5 / waves[fits, axis]))[:2]])

    guesses = [
        np.array([[*across / scale, 0], [*down / scale, 0], [0, 0, 1]])
        for across, down in product(best_waves(0), best_waves(1))
        if max(across[0], down[1]) <= _LONGEST_TILE * min(across[0], down[1])
    ]
    return guesses[:2]


def _fit_upright(to_grid: Array, repeats: Repeats) -> Array:
    shifts = repeats.end - repeats.start
    frequency = np.diag(to_grid)[:2]
    for tolerance in (0.12, 0.06, 0.04):
        whole = np.rint(shifts * frequency)
        weight = (repeats.weight * _trust(shifts * frequency - whole, tolerance))[:, None]
        spread = (weight * shifts * shifts * (whole != 0)).sum(axis=0)
        frequency = np.where(spread > 0, (weight * shifts * whole).sum(axis=0) / spread.clip(1e-9), frequency)
    return scaling(*frequency)


def _trust(miss: Array, tolerance: float) -> Array:
    return np.asarray((1 - (length(miss) / (2 * tolerance)) ** 2).clip(0) ** 2)


def _fit_skewed(to_grid: Array, repeats: Repeats, reaches: tuple[int, ...] = (2, 2, 3, 3, 4, 6, 9, 99, 99)) -> Array:
    """Fit near repeats first: only then is the number of cells between far ones known."""
    centre = np.average(repeats.start, axis=0, weights=repeats.weight)
    to_grid = translation(*-project(to_grid, centre)) @ to_grid
    for reach in reaches:
        start, end = project(to_grid, repeats.start), project(to_grid, repeats.end)
        whole = np.rint(end - start)
        miss = end - start - whole
        weight = repeats.weight * _trust(miss, 0.13 if reach < _ANY_REACH else 0.06) * (length(whole) <= reach + 0.5)
        change = (_motions(end) - _motions(start)).reshape(-1, 6)
        weighted = change.T * np.repeat(weight, 2)
        a, b, c, d, g, h = np.linalg.solve(weighted @ change + np.diag([1, 1, 1, 1, 50, 50]), -weighted @ miss.ravel())
        to_grid = np.array([[1 + a, b, 0], [c, 1 + d, 0], [g, h, 1]]) @ to_grid
    return to_grid


def _motions(points: Array) -> Array:
    """How each point moves with each of a homography's six parameters other than translation."""
    x, y = points.T
    zero = np.zeros_like(x)
    return np.array([[x, y, zero, zero, -x * x, -x * y], [zero, zero, x, y, -x * y, -y * y]]).transpose(2, 0, 1)
