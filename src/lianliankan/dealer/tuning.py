"""Finds a board in a band: make a candidate, measure it, and make the next harsher or gentler."""

from contextlib import suppress

from lianliankan.core.position import Position
from lianliankan.dealer.aims import Aim, Band
from lianliankan.dealer.candidates import GENTLEST, HARSHEST, PLANNED, make_candidate
from lianliankan.dealer.grading import Trial
from lianliankan.dealer.planning import Planner
from lianliankan.solver.effort import Effort, SpentError
from lianliankan.solver.search import search

LEAST_STRIDE, STRIDE_DECAY = 0.15, 0.85

# A step is about one move's work. The search for one deal ends here, with the nearest board that it has.
STEPS = 80_000
SOLVER_STEPS, SOLVER_STEPS_A_TILE = 2_500, 8
MOST_CANDIDATES = 400

# Standard errors: a board is dropped on weak evidence, since another is cheap.
DROP_Z = 0.8
# Where fit boards prove scarce, less evidence has to do.
SCARCE_STEPS, SCARCE_Z = 28_000, 1.5
MOST_GAMES = 240
# The nearest board is measured afresh, since it was picked for a figure that luck had a part in.
FINAL_STEPS, FEWEST_FINAL_GAMES = 15_000, 10


def tune(planner: Planner, kinds: list[int], aim: Aim) -> Trial:
    """The trial, with a solution, of a board in the aim's band or else the nearest that was found."""
    effort = planner.effort
    severity, stride = aim.first_severity, aim.first_stride
    nearest: Trial | None = None
    for _ in range(MOST_CANDIDATES):
        trial = _trial_at(planner, kinds, severity)
        taken = _measure(trial, aim, effort)
        if taken or nearest is None or _doubt(trial, aim.band, aim.sureness) < _doubt(nearest, aim.band, aim.sureness):
            _find_solution(trial, effort)
            if trial.solution and taken:
                return trial
            nearest = trial if trial.solution else nearest
        if effort.steps > STEPS:
            break
        too_easy = trial.grade.win_rate > aim.win_rate
        severity = min(max(severity + (stride if too_easy else -stride), GENTLEST), HARSHEST)
        stride = max(LEAST_STRIDE, stride * STRIDE_DECAY)
    return _measured_afresh(nearest or _trial_at(planner, kinds, PLANNED))


def _trial_at(planner: Planner, kinds: list[int], severity: float) -> Trial:
    contents, solution = make_candidate(planner, kinds, severity)
    trial = Trial(Position(planner.layout, contents), planner.chance)
    trial.solution = solution
    planner.effort.steps += len(kinds) // 4
    return trial


def _measure(trial: Trial, aim: Aim, effort: Effort) -> bool:
    """Play games until the board is surely in the band, or is not worth more of them."""
    while True:
        effort.steps += trial.play()
        z = aim.sureness if effort.steps < SCARCE_STEPS else SCARCE_Z
        if trial.games >= aim.fewest_games and _doubt(trial, aim.band, z) < 1e-9:
            return True
        low, high = trial.interval(DROP_Z)
        hopeless = trial.games >= 4 and (high < aim.core.lowest or low > aim.core.highest)
        if hopeless or trial.games >= MOST_GAMES or effort.steps > STEPS:
            return False


def _doubt(trial: Trial, band: Band, z: float) -> float:
    """How far outside the band the true win rate might be."""
    return max(abs(band.miss(bound)) for bound in trial.interval(z))


def _find_solution(trial: Trial, effort: Effort) -> None:
    # With a shift, a board that no random game wins takes the solver longer than a gentler candidate takes to make.
    if trial.solution is None and not trial.start.layout.sweeps:
        solving = Effort(steps=SOLVER_STEPS + SOLVER_STEPS_A_TILE * len(trial.start.tiles()))
        with suppress(SpentError):
            trial.solution = search(trial.start, solving)
        effort.steps += 2 * solving.steps


def _measured_afresh(trial: Trial) -> Trial:
    fresh = Trial(trial.start, trial.chance)
    fresh.solution = trial.solution
    steps = 0
    while fresh.games < MOST_GAMES and steps <= (FINAL_STEPS if fresh.games >= FEWEST_FINAL_GAMES else STEPS):
        steps += fresh.play()
    return fresh
