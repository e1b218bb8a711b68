"""One player's games and the workbench, behind `Service.call`: plain data in, plain data out.

It imports only the standard library, and is handed its storage, its time and its runner of slow jobs.
"""

from lianliankan.service.problems import Problem
from lianliankan.service.runtime import JobError, Lane, Runner, Time
from lianliankan.service.service import Service

__all__ = ["JobError", "Lane", "Problem", "Runner", "Service", "Time"]
