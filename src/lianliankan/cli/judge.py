"""`lianliankan judge`."""

import math
from typing import Annotated

import typer

from lianliankan import judge as judging
from lianliankan.cli import console, describe
from lianliankan.cli.cores import kill_as_interrupt
from lianliankan.cli.options import JsonOption, Status
from lianliankan.core.cells import Cell, cell_name
from lianliankan.core.rules import Rules, read_turns
from lianliankan.drawing.marks import Marks
from lianliankan.errors import LianliankanError
from lianliankan.explanation import explain
from lianliankan.judge import Case, Program, Verdict
from lianliankan.judge.failures import Failure
from lianliankan.judge.faults import FAULTS
from lianliankan.judge.programs import input_text

_FUNCTION_HELP = (
    "Called as function(grid, a, b), to return True or False. The grid is lists of numbers, with 0 for empty and a "
    "border of zeros; a and b are (row, column) in it."
)
_COMMAND_HELP = (
    "A program in any language. It reads such grids and their queries in the input form of HDU 1175, and prints YES "
    "or NO for each."
)
_MOST_LINES_SHOWN = 12


def judge(
    function: Annotated[str | None, typer.Argument(metavar="[FILE.py:FUNCTION]", help=_FUNCTION_HELP)] = None,
    command: Annotated[str | None, typer.Option(metavar="CMD", help=_COMMAND_HELP)] = None,
    turns: Annotated[str, typer.Option(metavar="N|any", help="The most turns in a path.")] = "2",
    seconds: Annotated[float, typer.Option(metavar="S", help="The longest to wait for an answer.")] = 2,
    as_json: JsonOption = False,
) -> None:
    """Check your own link test against the engine, and show the smallest board that it gets wrong."""
    if not math.isfinite(seconds) or seconds <= 0:
        raise LianliankanError(f"--seconds is a number above 0, such as 10 or 0.5, not {seconds:g}")
    program, rules = _program(function, command), Rules(turns=read_turns(turns))
    with kill_as_interrupt(), console.progress_bar("Judging") as progress:
        verdict = judging.judge(program, rules, seconds, progress)
    if as_json:
        console.write_json(_verdict_json(verdict, program, rules))
    elif verdict.failure:
        _write_failure(verdict.failure, verdict.faults, program, rules)
    else:
        console.write(f"It agrees with the engine on all {verdict.passed:,} cases.", console.GOOD)
    if verdict.printed and not verdict.failure:
        console.note(f"It also printed text, which was ignored. The first line: {verdict.printed.splitlines()[0]}")
    raise typer.Exit(Status.NO if verdict.failure else Status.DONE)


def _program(function: str | None, command: str | None) -> Program:
    if command is not None and function is None:
        return Program.of_command(command)
    if function is None or command is not None:
        raise LianliankanError('give either FILE.py:FUNCTION, such as mine.py:can_link, or --command "CMD"')
    file, _, name = function.rpartition(":")
    if not file or not name.isidentifier():
        raise LianliankanError(
            f"name a Python file and its function, as in mine.py:can_link, not {function!r}. For another language, "
            'give the command that runs the program, as in --command "./mine"'
        )
    return Program.of_function(file, name)


def _message(failure: Failure, program: Program, rules: Rules) -> str:
    words = {True: "True", False: "False"} if program.is_function else {True: "YES", False: "NO"}
    answer, expected = failure.reply.answer, words[failure.case.link(rules) is not None]
    deed = failure.reply.detail if answer is None else f"answered {words[answer]}"
    message = f"It {deed}. The right answer is {expected}."
    if failure.earlier:
        count = len(failure.earlier)
        earlier = "an earlier query" if count == 1 else f"{count:,} earlier queries"
        is_form = failure.reply.problem == "output"
        advice = "end each answer's line, and read boards up to 0 0" if is_form else "look for state that is not reset"
        message += f" It is right when asked this alone, but not after {earlier}: {advice}."
    return message


def _write_failure(failure: Failure, faults: tuple[str, ...], program: Program, rules: Rules) -> None:
    case, cases = failure.case, [*failure.earlier, failure.case]
    console.write(_message(failure, program, rules), console.BAD)
    why = explain(case.board(rules), *case.cells)
    path, detour = (link.path if link else () for link in (why.link, why.detour))
    console.write()
    console.draw(why.board, Marks(case.cells, path, detour, blockers=() if path else why.blockers))
    console.write()
    console.write(describe.link_sentence(why.link) if why.link else str(why))
    for fault in faults:
        console.write(f"Likely fault: {FAULTS[fault]}", console.UNSURE)
    if program.is_function:
        first = 0, 0
        _write_block(f"The call, in which {cell_name(first)} is {_in_grid(first)}:", "\n".join(map(_call, cases[-3:])))
    else:
        _write_block("The input, in which A1 is row 2 and column 2:", input_text(cases))
    if failure.printed:
        lines = failure.printed.splitlines()
        _write_block("It printed:", "\n".join(lines[:_MOST_LINES_SHOWN] + ["..."] * (len(lines) > _MOST_LINES_SHOWN)))


def _call(case: Case) -> str:
    rows = ",\n        ".join(str(list(row)) for row in case.grid)
    return f"grid = [{rows}]\na, b = {case.a}, {case.b}"


def _write_block(title: str, text: str) -> None:
    console.write()
    console.write(title, "bold")
    for line in text.splitlines():
        console.write(f"  {line}")


def _in_grid(cell: Cell) -> Cell:
    return cell[0] + 1, cell[1] + 1


def _verdict_json(verdict: Verdict, program: Program, rules: Rules) -> dict[str, object]:
    result: dict[str, object] = {"agrees": not verdict.failure, "passed": verdict.passed, "printed": verdict.printed}
    if not (failure := verdict.failure):
        return result
    link = failure.case.link(rules)
    return result | {
        **failure.case._asdict(),
        "expected": link is not None,
        "path": link and [*map(_in_grid, link.path)],
        "answer": failure.reply.answer,
        "problem": failure.reply.problem,
        "message": _message(failure, program, rules),
        "faults": {fault: FAULTS[fault] for fault in verdict.faults},
        "earlier": [case._asdict() for case in failure.earlier],
    }
