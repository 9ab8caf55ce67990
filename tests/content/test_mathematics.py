"""Every display formula of the lesson is true, read from the TeX that its page typesets."""

import itertools
import re
from dataclasses import replace

import numpy as np
import pytest
import sympy

from docs.plugins import formulas, shorthand
from tests.content import tex
from tests.content.world import world_of
from tests.hosting import ROOT

PAGES = ROOT / "docs" / "pages" / "en"
SHORTHAND = shorthand.definitions()


def lines():
    """Each placed formula, written out. One that starts with = gets the line before in front."""
    found = {}
    for page in sorted(PAGES.rglob("*.md")):
        before = {}
        for formula in formulas.placed_in(page.read_text()):
            source = shorthand.written_out(formula.tex, SHORTHAND)
            lead = before[formula.j] if source.startswith("=") else ()
            before[formula.j] = tex.split(tex.statements(source)[-1], tex.RELATIONS)[0][-1]
            found[f"{formula.name} {formula.j or ''}".strip()] = replace(formula, tex=source), lead
    return found


LINES = lines()


def holds(formula, lead):
    """Whether it is true for every value of each index that it leaves free."""
    world = world_of(formula.given)
    js = world.js if re.search(r"(?<![a-z])j", formula.tex) else [None]
    for j, statement in itertools.product(js, tex.statements(formula.tex)):
        here = world if j is None else world.where(j=j, k=(j + 1) % (world.n + 1))
        # An i outside every Σ is allowed only in a formula that has no Σ.
        free_i = r"\sum" not in formula.tex and "(i)" in formula.tex
        for case in [here.where(i=i) for i in (1, world.m)] if free_i else [here]:
            parts = tex.split(lead + statement, {r"\iff"})[0]
            truths = [truth(part, case) for part in parts]
            if len(parts) == 1 and not all(truths[0]):
                return False
            if len(parts) > 1 and (len(set(truths)) > 1 or len(set(truths[0])) == 1):
                return False
    return True


def truth(chain, world):
    """Whether a chain of relations holds, at each of the world's points."""
    parts, relations = tex.split(chain, tex.RELATIONS)
    assert relations, "a formula states nothing"
    sides = [tex.value(part, world) for part in parts]
    if relations[0] == ":=":
        sides[0] = world.stepped(sides[0])

    def at(point):
        numbers = [np.array(sympy.Matrix([side]).xreplace(point), float) for side in sides]
        return all(map(related, numbers, relations, numbers[1:]))

    return tuple(map(at, world.points()))


def related(left, relation, right):
    if relation in ("<", r"\ge"):
        return (left.item() < right.item()) == (relation == "<")
    same_shape = left.shape == right.shape or right.tolist() == [[0]]
    return same_shape and np.allclose(left, right, rtol=1e-10, atol=0)


@pytest.mark.parametrize("name", LINES)
def test_the_formula_is_true(name):
    assert holds(*LINES[name])


def test_the_lesson_has_no_formula_that_escapes_the_test():
    assert {formula.name for formula, _ in LINES.values()} == set(formulas.catalogue())
    for page in PAGES.parent.glob("*/lesson/*.md"):
        assert "$$" not in page.read_text(), page
        assert "```" not in page.read_text(), page


@pytest.mark.parametrize("j", ["0", "1", "j"])
def test_the_derivation_is_whole(j):
    page = formulas.placed_in((PAGES / "lesson" / "gradient.md").read_text())
    *steps, rule = [formula.tex for formula in page if formula.j == j]
    assert [step.startswith("=") for step in steps] == [False] + [True] * 11
    assert all(r"\new{" in step for step in steps)
    assert ":=" in rule


SLIPS = {
    r"x_\{[01jn]\}": "x_{2}",
    r"theta_\{[01jn]\}": "theta_{2}",
    r"\^\{\(i\)\}": "^{(1)}",
    r"\{i=1\}": "{i=2}",
    r"\^\{m\}": "^{n}",
    r"\{2m\}": "{m}",
    r" - ": " + ",
}


@pytest.mark.parametrize(
    "name",
    [
        *["write-cost 1", "chain-rule 1", "cancel j", "survivor-1 1", "survivor-j j"],
        *["restore-error j", "rule j", "hypothesis", "cost", "one-variable", "one-entry"],
        *["slope-only", "distance-shrinks", "one-limit", "matrix-gradient", "move-away"],
    ],
)
def test_any_one_wrong_index_or_sign_fails(name):
    formula, lead = LINES[name]
    source = formula.tex
    slips = [
        source[: found.start()] + wrong + source[found.end() :]
        for right, wrong in SLIPS.items()
        for found in re.finditer(right, source)
    ]
    assert slips
    for slip in slips:
        try:
            passed = holds(replace(formula, tex=slip), lead)
        except (AssertionError, LookupError, ValueError):  # It no longer means anything.
            passed = False
        assert not passed, slip
