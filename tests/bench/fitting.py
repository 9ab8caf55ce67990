"""`fit` with its costs beside the textbook loop, in CPython and inside Pyodide."""

import json

from tests import hosting
from tests.bench.harness import Row, load

RACE = """
import json, time, warnings
import numpy as np
import gdcore

def textbook(X, y, alpha, steps):
    m = len(y)
    X = np.c_[np.ones(m), (X - X.mean(axis=0)) / X.std(axis=0)]
    theta, J = np.zeros(X.shape[1]), np.zeros(steps)
    for i in range(steps):
        theta = theta - alpha / m * (X.T @ (X @ theta - y))
        J[i] = np.sum((X @ theta - y) ** 2) / (2 * m)
    return J

def race(m, n, steps):
    X = np.sin(np.arange(m * n).reshape(m, n) ** 2.0) * 10.0 ** (np.arange(n) % 4)
    y = X.sum(axis=1) + np.cos(np.arange(m))
    times = []
    for _ in range(5 if m * n < 1e6 else 1):
        with warnings.catch_warnings(action="ignore"):
            start = time.perf_counter()
            ours = gdcore.fit(X, y, 0.01, steps).costs
            middle = time.perf_counter()
        theirs = textbook(X, y, 0.01, steps)
        times.append([middle - start, time.perf_counter() - middle])
        assert abs(ours[-1] - theirs[-1]) <= 1e-6 * theirs[-1]
    return json.dumps([1000 * sorted(side)[len(side) // 2] for side in zip(*times)])
"""


def measure(bench):
    scope = {}
    exec(RACE, scope)
    for m, n, steps, floor in [
        (12, 4, 1000, 1),
        (47, 2, 100_000, 1),
        (200, 100, 1000, 1),
        (20_000, 1, 1000, 10),
        (20_000, 8, 1000, 10),
        (20_000, 100, 1000, 10),
        (200_000, 20, 1000, 10),
    ]:
        times = json.loads(scope["race"](m, n, steps))
        yield Row(f"CPython, {m:,}x{n}, {steps:,} steps", *times, floor)

    with hosting.serve(bench.site) as server, bench.page(server) as page:
        load(page, "lab/")
        (worker,) = [worker for worker in page.workers if worker.url.startswith("blob:")]
        for m, n, steps in (47, 2, 100_000), (20_000, 8, 1000):
            code = f"{RACE}\nrace({m}, {n}, {steps})"
            times = json.loads(worker.evaluate("code => pyodide.runPython(code)", code))
            yield Row(f"Pyodide, {m:,}x{n}, {steps:,} steps", *times, 20)
