"""Our own exact interval, beside SciPy's and a published one."""

import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from scipy.special import betaincinv

from baccarat.records.intervals import exact_interval

SIZES = st.one_of(st.integers(0, 100), st.integers(0, 10**4), st.integers(0, 10**7))
SAMPLES = SIZES.flatmap(lambda size: st.tuples(st.integers(0, size), st.just(size)))


@given(SAMPLES, st.sampled_from([0.025, 0.05 / 18, 1e-5, 1e-8]))
@example((4_585_974, 10**7), 0.05 / 18)
@example((10**7 - 1, 10**7), 0.025)
@example((1, 10**7), 1e-8)
def test_it_agrees_with_scipy(sample, tail):
    count, out_of = sample
    low = betaincinv(count, out_of - count + 1, tail) if count else 0
    high = 1 - betaincinv(out_of - count, count + 1, tail) if count < out_of else 1
    assert exact_interval(count, out_of, tail) == pytest.approx((low, high), rel=1e-7, abs=1e-12)


def test_five_in_ten_is_the_textbook_interval():
    assert exact_interval(5, 10, 0.025) == pytest.approx((0.1871, 0.8129), abs=5e-5)


def test_an_audit_needs_no_scipy():
    program = (
        "import sys; sys.modules.update(scipy=None); import baccarat; "
        "print(baccarat.audit([baccarat.new_shoe(seed=1).coups()]).luck.unusual)"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("False\n", "")
