import random

import pytest

from boardgames.core.neural_network import UNIT, Features, Network


def features(count=12):
    declared = Features(periods=2, parts=3)
    declared.each("thing", range(count))
    return declared


def random_weights(declared, units, rng):
    lanes = range(units + declared.stages)
    return {x.name: [rng.randint(-9 * UNIT, 9 * UNIT) for _ in lanes] for x in declared.all}


@pytest.mark.parametrize("units", [0, 2, 32])
def test_the_packed_sum_is_the_plain_network(units):
    declared, rng = features(), random.Random(units)
    weights = random_weights(declared, units, rng)
    network = Network(declared, weights)
    for _position in range(50):
        amounts, stage = [rng.randint(0, 40) for _ in declared.all], rng.randrange(6)
        sums = [
            sum(amount * weight for amount, weight in zip(amounts, lane, strict=True))
            for lane in zip(*weights.values(), strict=True)
        ]
        outputs = [max(total, 0) for total in sums[:units]]
        expected = sum(outputs[: units // 2]) - sum(outputs[units // 2 :]) + sums[units + stage]
        total = sum(amount * row for amount, row in zip(amounts, network.rows, strict=True))
        assert network.future_points(total, stage) == expected / UNIT


def test_a_saved_network_loads_whole(tmp_path):
    declared = features()
    network = Network(declared, random_weights(declared, 4, random.Random(1)))
    network.save(tmp_path / "weights.json")
    loaded = Network.load(declared, tmp_path / "weights.json")
    assert loaded.rows == network.rows
