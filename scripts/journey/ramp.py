"""Finds a board with a given win rate, more exactly than the dealer does: deal, then swap tiles towards the aim."""

from lianliankan import Board, deal
from lianliankan.core.board import position_of
from lianliankan.dealer.chance import Chance
from lianliankan.dealer.grading import Trial
from scripts.journey.swaps import swapped

MOST_KINDS = 42
BATCH, SURE_GAMES = 20, 600
ROUNDS = 1500
# With fewer, a level starts as a hunt.
FEWEST_OPENINGS = 3


def tuned(outline: Board, aim: float, chance: Chance) -> Board:
    """A winnable board whose win rate is the aim, or the nearest that was found."""
    board = deal(
        shape=outline, rules=outline.rules, kinds=_kinds(outline, aim), win_rate=aim, seed=chance.below(10**9)
    ).board
    trial = Trial(position_of(board), chance)
    for _ in range(ROUNDS):
        # The board in hand is measured further each round, so a lucky figure does not last.
        if trial.games < SURE_GAMES:
            _play_batch(trial)
        if _miss(trial, aim) <= min(0.02, aim / 6):
            if trial.games >= SURE_GAMES:
                break
            continue
        other = swapped(board, chance)
        rival = Trial(position_of(other), chance)
        if _is_nearer(rival, _miss(trial, aim), aim):
            board, trial = other, rival
    return board


def _kinds(outline: Board, aim: float) -> int:
    """Four tiles a kind. Where tiles slide and paths are free, it takes lone pairs to make a board hard."""
    rules = outline.rules
    is_loose = rules.shift != "none" and rules.ring and rules.turns == 2
    return min(MOST_KINDS, round(len(outline.tiles()) / (3 + aim if is_loose else 4)))


def _is_nearer(rival: Trial, miss: float, aim: float) -> bool:
    if _openings_short(rival) > miss:
        return False
    for _ in range(3):
        _play_batch(rival)
        if _miss(rival, aim) > miss:
            return False
    return rival.wins > 0


def _miss(trial: Trial, aim: float) -> float:
    return abs(trial.grade.win_rate - aim) + _openings_short(trial)


def _openings_short(trial: Trial) -> int:
    return max(0, FEWEST_OPENINGS - len(trial.start.pairs))


def _play_batch(trial: Trial) -> None:
    for _ in range(BATCH):
        trial.play()
