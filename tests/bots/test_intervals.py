import random

import pytest

from boardgames.bots.intervals import Share, mean_interval, share_interval


def test_a_seed_is_one_trial_however_many_games_it_has():
    assert share_interval([[1, 0]] * 10) == pytest.approx(Share(5, 10).interval())
    assert share_interval([[1, 1, 1]] * 10) == pytest.approx((0.7225, 1), abs=1e-4)
    assert share_interval([[0, 0]]) == pytest.approx((0, 0.7935), abs=1e-4)


def test_an_incomplete_rotation_counts_as_part_of_a_seed():
    without, part, whole = (share_interval([[1] * 4] * 3 + [[1] * n])[0] for n in (0, 1, 4))
    assert without < part < whole


@pytest.mark.parametrize(("seeds", "t"), [(2, 12.706), (4, 3.182), (6, 2.571), (30, 2.045)])
def test_a_mean_has_students_interval_for_the_seeds_means(seeds, t):
    margin = t / (seeds - 1) ** 0.5
    values = [[40, 58], [50, 52]] * (seeds // 2)
    assert mean_interval(values) == pytest.approx((50 - margin, 50 + margin), abs=0.001)


@pytest.mark.parametrize("sizes", [(2, 2), (4, 4, 1), (2,) * 10, (4,) * 9 + (2,)])
def test_the_intervals_hold_the_truth_when_a_seeds_games_are_all_alike(sizes):
    rng, tries, shares, means = random.Random(1), 1000, 0, 0
    for _try in range(tries):
        low, high = share_interval([[rng.random() < 0.7] * size for size in sizes])
        shares += low <= 0.7 <= high
        low, high = mean_interval([[rng.gauss(60, 10)] * size for size in sizes])
        means += low <= 60 <= high
    # With so few trials, no interval of a share can hold it in exactly 95% of the cases.
    assert shares >= 0.9 * tries
    assert means >= 0.93 * tries
