import math

import pytest

from boardgames.core.chances import ChanceInputs, chances

FITS = {"group": {"estimates": {"late": [0.5]}, "doubts": [1.0]}}


@pytest.mark.parametrize(
    ("estimates", "doubt", "expected"),
    [
        ([[3], [3], [3], [3]], 0, [0.25] * 4),
        ([[2], [0]], 0, [0.731, 0.269]),
        ([[6], [0]], math.log(3), [0.731, 0.269]),
        ([[9000], [0]], 0, [1, 0]),
        ([[-2]], 0, [0.269]),
    ],
)
def test_chances_follow_the_lead_and_fade_with_the_doubt(estimates, doubt, expected):
    inputs = ChanceInputs("group", "late", estimates, [doubt])
    assert chances(FITS, inputs) == pytest.approx(expected, abs=0.001)
