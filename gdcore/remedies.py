"""Changes of settings that make a run converge. Each is tried before it is offered."""

from dataclasses import dataclass

from gdcore.descent import Run, descend
from gdcore.landscape import Landscape


@dataclass(frozen=True)
class Remedy:
    """A name, and the settings with which the run converges."""

    code: str
    alpha: float
    steps: int
    scale: bool


def remedies(run: Run, standardised: Landscape) -> list[Remedy]:
    """What would work, most helpful first. `standardised` is the same table, scaled."""
    if run.verdict == "converged":
        return []
    trials = [("safe_alpha", run.at_safe_alpha)]
    if run.verdict == "unfinished":
        trials.insert(0, ("run_longer", run))
    if not run.landscape.scale:
        same_alpha = descend(standardised, run.alpha, run.steps_asked, run.start)
        enough = same_alpha.verdict == "converged"
        trials.insert(0, ("standardise", same_alpha if enough else same_alpha.at_safe_alpha))
    asked = run.steps if run.steps_asked is None else run.steps_asked
    found: list[Remedy] = []
    for code, trial in trials:
        if trial.steps_needed is None or (code == "safe_alpha" and trial.alpha == run.alpha):
            continue
        steps = max(asked, round_up(trial.steps_needed))
        found.append(Remedy(code, trial.alpha, steps, trial.landscape.scale))
    return found


def round_up(steps: int) -> int:
    """The next number with one significant digit: 632 gives 700."""
    unit: int = 10 ** (len(str(steps)) - 1)
    return -(-steps // unit) * unit
