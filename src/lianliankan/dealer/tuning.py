"""Finds a board in a band: make a candidate, measure it, and make the next harsher or gentler."""

from contextlib import suppress

from lianliankan.core.position import Position
from lianliankan.dealer.candidates import GENTLEST, HARSHEST, PLANNED, make_candidate
from lianliankan.dealer.grading import Trial
from lianliankan.dealer.planning import Planner
from lianliankan.dealer.targets import Target
from lianliankan.solver.budget import Budget, OutOfBudgetError
from lianliankan.solver.search import search

LEAST_CHANGE, CHANGE_DECAY = 0.15, 0.85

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


def tune(planner: Planner, kinds: list[int], target: Target) -> Trial:
    """The trial, with a solution, of a board in the target's band or else the nearest that was found."""
    budget = planner.budget
    severity, change = target.first_severity, target.first_change
    nearest: Trial | None = None
    for _ in range(MOST_CANDIDATES):
        trial = _trial_at(planner, kinds, severity)
        taken = _measure(trial, target, budget)
        if taken or nearest is None or _worst_miss(trial, target, target.z) < _worst_miss(nearest, target, target.z):
            _find_solution(trial, budget)
            if trial.solution and taken:
                return trial
            nearest = trial if trial.solution else nearest
        if budget.steps > STEPS:
            break
        too_easy = trial.grade.win_rate > target.win_rate
        severity = min(max(severity + (change if too_easy else -change), GENTLEST), HARSHEST)
        change = max(LEAST_CHANGE, change * CHANGE_DECAY)
    return _measured_afresh(nearest or _trial_at(planner, kinds, PLANNED))


def _trial_at(planner: Planner, kinds: list[int], severity: float) -> Trial:
    contents, solution = make_candidate(planner, kinds, severity)
    trial = Trial(Position(planner.layout, contents), planner.chance)
    trial.solution = solution
    planner.budget.steps += len(kinds) // 4
    return trial


def _measure(trial: Trial, target: Target, budget: Budget) -> bool:
    """Play games until the board is surely in the band, or is not worth more of them."""
    while True:
        budget.steps += trial.play()
        z = target.z if budget.steps < SCARCE_STEPS else SCARCE_Z
        if trial.games >= target.fewest_games and _worst_miss(trial, target, z) < 1e-9:
            return True
        low, high = trial.interval(DROP_Z)
        hopeless = trial.games >= 4 and (high < target.inner_band.lowest or low > target.inner_band.highest)
        if hopeless or trial.games >= MOST_GAMES or budget.steps > STEPS:
            return False


def _worst_miss(trial: Trial, target: Target, z: float) -> float:
    """How far outside the target's band the true win rate might be."""
    return max(abs(target.band.miss(bound)) for bound in trial.interval(z))


def _find_solution(trial: Trial, budget: Budget) -> None:
    # With a shift, a board that no random game wins takes the solver longer than a gentler candidate takes to make.
    if trial.solution is None and not trial.start.layout.shift_passes:
        solving = Budget(steps=SOLVER_STEPS + SOLVER_STEPS_A_TILE * len(trial.start.tiles()))
        with suppress(OutOfBudgetError):
            trial.solution = search(trial.start, solving)
        budget.steps += 2 * solving.steps


def _measured_afresh(trial: Trial) -> Trial:
    fresh = Trial(trial.start, trial.chance)
    fresh.solution = trial.solution
    steps = 0
    while fresh.games < MOST_GAMES and steps <= (FINAL_STEPS if fresh.games >= FEWEST_FINAL_GAMES else STEPS):
        steps += fresh.play()
    return fresh
