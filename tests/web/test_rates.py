import pytest

from tulip_table.web.rates import DEFAULT_RATES, BadRates, Meter, Rate, read_rates


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def test_the_host_can_change_some_rates_or_lift_them_all():
    assert read_rates("") == DEFAULT_RATES
    assert read_rates(" OFF ") == {}
    assert read_rates("Writes = 100/60, passwords=5/1") == DEFAULT_RATES | {
        "writes": (100, 60),
        "passwords": (5, 1),
    }


@pytest.mark.parametrize("setting", ["no", "writes=100", "writes=0/60", "writes=1/0", "moves=1/1"])
def test_a_setting_that_cannot_be_read_is_named(setting):
    with pytest.raises(BadRates, match=f"TULIP_RATE_LIMITS holds '{setting}'"):
        read_rates(setting)


def test_the_whole_allowance_may_be_used_at_once_and_grows_back_evenly():
    clock = Clock()
    meter = Meter(Rate(3, 10), clock)
    assert [meter.charge("ada") for _ in range(3)] == [0, 0, 0]
    wait = meter.charge("ada")
    assert 0 < wait <= 4
    assert meter.charge("bo") == 0
    clock.now += wait
    assert [bool(meter.charge("ada")) for _ in range(2)] == [False, True]


def test_callers_who_owe_nothing_are_forgotten():
    clock = Clock()
    meter = Meter(Rate(1, 10), clock)
    for caller in range(20_000):
        clock.now += 1
        meter.charge(str(caller))
    assert len(meter) <= 1025
    assert meter.charge("19995")
