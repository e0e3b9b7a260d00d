import pytest

from sightbuild.errors import SightbuildError
from sightbuild.evaluation.timing import cold


def test_a_cold_commands_memory_is_its_own():
    small, large = (cold(["-S", "-c", f"x = b'1' * {size}"])["peak_gb"] for size in (1, 10**8))
    assert small < 0.05
    assert large - small == pytest.approx(0.1, abs=0.02)
    with pytest.raises(SightbuildError, match="ZeroDivisionError"):
        cold(["-S", "-c", "1 / 0"])


def test_a_cold_command_gets_further_variables():
    with pytest.raises(SightbuildError, match="given"):
        cold(["-S", "-c", "import os; raise SystemExit(os.environ['FURTHER'])"], {"FURTHER": "given"})
