"""Paper problems and worksheets. They bring their own tables."""

from typing import Any

from gdcore.practice import marking
from gdcore.practice.mistakes import LESSON
from gdcore.practice.problems import KINDS, Problem, draw, read_seed
from gdcore.practice.working import exact, final, unknowns, wording, working
from gdcore.sheet import Sheet


def problems(sheet: Sheet, seed: str, turns: int = 1) -> dict[str, Any]:
    """One problem of each kind, `turns` times over. A longer sheet begins with the shorter one."""
    drawn = [draw(seed, kind, turn) for turn in range(turns) for kind in KINDS]
    return {"seed": read_seed(seed), "problems": [_described(problem) for problem in drawn]}


def mark(sheet: Sheet, seed: str, kind: str, typed: list[str]) -> dict[str, Any]:
    found = marking.mark(draw(seed, kind, 0), typed)
    return {**vars(found), "lesson": LESSON.get(found.mistake or "")}


def _described(problem: Problem) -> dict[str, Any]:
    return {
        "kind": problem.kind,
        "x": problem.values["X"][:, 1:],
        "y": problem.values.get("y"),
        "question": wording(problem, "question"),
        "unknowns": unknowns(problem),
        "hints": [wording(problem, "hint1"), wording(problem, "hint2")],
        "working": working(problem),
        "answer": [final(value) for value in problem.answer],
        "mistakes": {code: list(map(exact, wrong)) for code, wrong in problem.usual.items()},
    }
