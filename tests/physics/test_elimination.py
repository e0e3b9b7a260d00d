import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sightbuild.physics.elimination import arrange, factor, substitute


@given(st.integers(0, 2**32), st.sampled_from([1, 2, 9, 63, 64, 65, 130]))
def test_the_sparse_solver_agrees_with_a_dense_one(seed, count):
    """Some springs are doubled, some join a body to itself, and some have the ground at either end."""
    rng = np.random.default_rng(seed)
    tree = [(body, rng.integers(-1, body)) for body in range(count)]
    ends = np.concatenate([tree, rng.integers(-1, count, (2 * count, 2))])
    roots = rng.normal(size=(len(ends), 5, 8))
    springs, loads = roots @ roots.transpose(0, 2, 1), rng.normal(size=(count, 5))
    dense = np.zeros((count + 1, 5, count + 1, 5))
    for (p, q), spring in zip(ends, springs, strict=True):
        for row, column, sign in ((p, p, 1), (q, q, 1), (p, q, -1), (q, p, -1)):
            dense[row, :, column] += sign * spring
    expected = np.linalg.solve(dense[:-1, :, :-1].reshape(5 * count, -1), loads.ravel())
    layout = arrange(count, ends)
    assert substitute(layout, factor(layout, ends, springs), loads).ravel() == pytest.approx(
        expected, abs=1e-8
    )
