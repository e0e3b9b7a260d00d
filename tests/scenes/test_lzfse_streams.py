import random
import struct
from contextlib import suppress

import lzfse
import numpy as np
import pytest

from sightbuild.scenes.readers.lzfse_streams import unpack

DEPTH = np.random.default_rng(0).uniform(1, 3, (192, 256)).astype("f2").astype("<f4").tobytes()


@pytest.fixture
def unpacked_sizes(monkeypatch):
    sizes, decompress = [0], lzfse.decompress

    def counted(packed):
        sizes.append(len(contents := decompress(packed)))
        return contents

    monkeypatch.setattr(lzfse, "decompress", counted)
    return sizes


@pytest.mark.parametrize(
    ("contents", "magic"), [(b"raw", b"bvx-"), (b"\2" * 900, b"bvxn"), (DEPTH, b"bvx2")], ids=range(3)
)
def test_each_kind_of_block_is_unpacked(contents, magic):
    assert (packed := lzfse.compress(contents)).startswith(magic)
    assert unpack(packed) == contents


def test_a_stream_that_states_too_much_is_never_unpacked(unpacked_sizes):
    with pytest.raises(ValueError, match="limit of 4 MB"):
        unpack(lzfse.compress(bytes(5 * 2**20)))
    assert max(unpacked_sizes) == 0


def test_blocks_that_understate_their_size_are_stopped_at_the_first(unpacked_sizes):
    block = lzfse.compress(bytes(2**20))[:-4]
    with pytest.raises(ValueError, match="size that it states"):
        unpack((block[:4] + struct.pack("<I", 5000) + block[8:]) * 100 + b"bvx$")
    assert max(unpacked_sizes) == 2**20


def test_a_mangled_stream_is_unpacked_or_refused():
    rng, streams = random.Random(0), [lzfse.compress(DEPTH[:size]) for size in (3, 900, 90_000)]
    for _ in range(200):
        packed = bytearray(rng.choice(streams))
        packed[rng.randrange(min(len(packed), 40))] = rng.randrange(256)
        with suppress(ValueError):
            assert len(unpack(bytes(packed[: rng.choice((None, None, -1, 9))]))) in (3, 900, 90_000)
