"""Unpacking an LZFSE stream within a limit, which the `lzfse` package does not offer.

The block headers are those of Apple's reference decoder, lzfse/lzfse.
"""

import struct

import lzfse

LIMIT_MB = 4  # Twenty times the size of a LiDAR depth map.
_MOST_BLOCKS = 128  # An encoder fills a block with 40 kB or more.
_END = b"bvx$"


def unpack(packed: bytes) -> bytes:
    """The stream's contents. Raises ValueError if it is damaged or holds more than `LIMIT_MB`.

    Each block states its unpacked size, but the decoder does not hold it to that. So the stream is unpacked
    again with one more block each time, and no more than one block, of at most 27 MB, can overrun.
    """
    contents, end = b"", 0
    try:
        for _ in range(_MOST_BLOCKS):
            if packed.startswith(_END, end):
                return contents
            length, size = _block_at(packed, end)
            end, stated = end + length, len(contents) + size
            if stated > LIMIT_MB * 2**20:
                break
            if len(contents := lzfse.decompress(packed[:end] + _END)) != stated:
                raise ValueError("a block is not of the size that it states")
    except (struct.error, lzfse.error, MemoryError) as error:  # A bad LZVN block asks for ever more room.
        raise ValueError("it is not a whole LZFSE stream") from error
    raise ValueError(f"it unpacks to more than the limit of {LIMIT_MB} MB")


def _block_at(packed: bytes, start: int) -> tuple[int, int]:
    """The length of the block in the stream, and its stated size once unpacked."""
    magic, size = struct.unpack_from("<4sI", packed, start)
    if magic == b"bvx-":
        return 8 + size, size
    if magic == b"bvxn":
        return 12 + struct.unpack_from("<I", packed, start + 8)[0], size
    if magic == b"bvx2":
        literals, matches, header = struct.unpack_from("<QQI", packed, start + 8)
        return header + (literals >> 20 & 0xFFFFF) + (matches >> 40 & 0xFFFFF), size
    raise ValueError("it is not an LZFSE stream")
