"""Settles boards: a solution, a proof that there is none, or "unknown" when the time ends."""

from lianliankan.solver.budget import Progress
from lianliankan.solver.result import Reason, Result, Solution
from lianliankan.solver.search import solve

__all__ = ["Progress", "Reason", "Result", "Solution", "solve"]
