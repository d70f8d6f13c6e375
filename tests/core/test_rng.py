"""Our own random numbers."""

from collections import Counter
from itertools import permutations

from boardgames.core.rng import Rng


def test_the_generator_gives_the_reference_values_of_splitmix64():
    rng = Rng(0)
    assert [rng.bits() for _ in range(3)] == [
        0xE220A8397B1DCDAF,
        0x6E789E6AA1B965F4,
        0x06C45D188009454F,
    ]


def test_a_copy_gives_the_same_numbers_and_leaves_the_original_alone():
    original = Rng.seeded(1)
    copy = original.copy()
    ahead = [copy.bits() for _ in range(5)]
    assert [original.bits() for _ in range(5)] == ahead


def test_the_keys_their_sign_and_their_order_all_matter():
    keys = [(0,), (1,), (-1,), (0, 0), (1, 2), (2, 1)]
    assert len({Rng.seeded(*key).bits() for key in keys}) == len(keys)


def test_neighbouring_seeds_choose_evenly():
    counts = Counter(Rng.seeded(seed).choice("abc") for seed in range(3000))
    assert all(900 < counts[letter] < 1100 for letter in "abc")


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng, counts = Rng.seeded(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        rng.shuffle(items)
        counts[tuple(items)] += 1
    assert all(900 < counts[order] < 1100 for order in permutations([1, 2, 3]))
