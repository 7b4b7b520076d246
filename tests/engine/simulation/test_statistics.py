from random import Random

import pytest

from engine.simulation.statistics import mean, paired_difference, quantile, rate


def test_a_rate_has_wilsons_interval():
    estimate = rate(81, 263)

    assert (estimate["low"], estimate["high"]) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_perfect_record_still_leaves_doubt():
    assert rate(10, 10)["low"] == pytest.approx(0.7225, abs=1e-4)


def test_means_and_quantiles_come_from_histograms():
    histogram = {4: 5, 5: 4, 9: 1}

    assert mean(histogram)["value"] == pytest.approx(4.9)
    assert [quantile(histogram, share) for share in (0.5, 0.9, 1)] == [4, 5, 9]
    assert mean({}) is None


@pytest.mark.parametrize("among", [1, 3])
def test_any_of_some_equal_coins_is_called_different_at_most_one_time_in_twenty(among):
    random, runs, pairs = Random(1), 20_000, 200

    def is_called_different():
        before, after = random.getrandbits(pairs), random.getrandbits(pairs)
        gained, lost = (after & ~before).bit_count(), (before & ~after).bit_count()
        difference = paired_difference(gained, lost, pairs, among)
        return not difference["low"] <= 0 <= difference["high"]

    false_alarms = sum(any(is_called_different() for _ in range(among)) for _ in range(runs))

    assert 0.035 < false_alarms / runs <= 0.05
