"""Public files beside the project, and what is known to be right for each."""

from dataclasses import dataclass
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "shared" / "data"
needed = pytest.mark.skipif(not FOLDER.is_dir(), reason=f"the public files are not in {FOLDER}")


@dataclass
class Case:
    file: str
    rows: int
    cost: float | None = None
    theta: tuple[float, ...] | None = None
    noted: tuple[str, ...] = ()
    target: int | None = None
    features: tuple[int, ...] | None = None

    @property
    def path(self):
        return FOLDER / self.file

    def check(self, rows, cost, theta, notes):
        assert rows == self.rows
        if self.cost:
            assert cost == pytest.approx(self.cost, rel=1e-7)
        if self.theta:
            assert list(theta) == pytest.approx(self.theta, rel=1e-7, abs=1e-6)
        for words in self.noted:
            assert words in " ".join(map(str, notes))


CASES = [
    Case("course/ex1data1.txt", 97, theta=(-3.8957809, 1.1930336), noted=("no header",)),
    Case("course/ex1data2.txt", 47, theta=(89597.9095, 139.210674, -8738.01911)),
    Case("files/Advertising.csv", 200, None, (2.938889, 0.045765, 0.18853, -0.001037), ("row n",)),
    Case("files/50_Startups.csv", 50, 39208563, noted=("State",)),
    Case("files/winequality-red.csv", 1599, 0.20838358),
    Case("files/auto-mpg.data", 392, 5.4237405, noted=("6 rows",), target=0),
    Case("files/california_housing.csv", 20433, 2.4190289e9, noted=("207 rows", "ocean_prox")),
    Case("files/房价数据.csv", 164, None, (-74.022906, 3.1454553), ("产权",), features=(10,)),
    Case("files/Real estate valuation data set.xlsx", 414, 38.564511, noted=("No.", "工作表1")),
]
each = pytest.mark.parametrize("case", CASES, ids=lambda case: Path(case.file).stem)
