"""Makes small CCBridge files, all of the game in `xqf_files`."""

import struct
import zlib

# The ply, the file and row of both points, whether it ends its line or has a sibling, the comment.
TREE = [
    (0, (0, 0, 0, 0), False, False, "残局"),
    (1, (3, 0, 3, 1), False, False, ""),
    (2, (0, 9, 0, 1), True, True, ""),
    (2, (0, 9, 3, 9), True, False, "将军"),
]


def cbr(version=2, red="北方"):
    title, board, in_digits = {1: (52, 1864, True), 2: (180, 2120, False)}[version]
    header = bytearray(board + 94)
    header[:20] = b"CCBridge Record\0\0\0\0" + bytes([version])
    name = f"{red}\0leftovers".encode("utf-16-le")
    header[title + 896 : title + 896 + len(name)] = name
    header[board - 44], header[board - 8] = 1, 2
    header[board + 3], header[board + 81], header[board + 85] = 0x25, 0x11, 0x15
    for _, (file, row, to_file, to_row), is_last, has_sibling, comment in TREE:
        points = [row * 9 + file, to_row * 9 + to_file]
        points = [file * 16 + row, to_file * 16 + to_row] if in_digits else points
        header += bytes([is_last + 2 * has_sibling + 4 * bool(comment), 0, *points])
        header += string(comment, "utf-16-le") if comment else b""
    return bytes(header)


def cbl(*games):
    """Each game is its flags in the index, and its bytes."""
    header = bytearray(66624)
    header[:16], header[60] = b"CCBridgeLibrary\0", len(games)
    for block, (flags, game) in enumerate(games):
        header += struct.pack("<IIII260x", flags, block, 1, len(game))
    return bytes(header) + b"".join(game.ljust(4096, b"\0") for _, game in games)


def packed_cbl():
    points = bytearray(32)
    points[0], points[4], points[20] = 0x1A, 0x5A, 0x41
    game = bytes(points) + struct.pack("<III", 4, 0, 2) + string("") * 5 + string("北方")
    game += string("") + struct.pack("<I", 1) + string("") * 4 + string("残局") + bytes(39)
    game += struct.pack("<I", 3)
    for ply, (file, row, to_file, to_row), *_ in TREE[1:]:
        game += struct.pack("<HBB2x", ply, file * 16 + row, to_file * 16 + to_row)
    game += "".join(f"{move[-1]}\r\n" for move in TREE[1:]).encode("gbk")
    library = string("") * 5 + bytes(38) + struct.pack("<I", 1) + string("")
    library += struct.pack("<I", len(game) + 4) + game
    return b"CCBridge\x15\0\0\0" + bytes(8) + zlib.compress(library)


def cbf():
    moves = "".join(
        f'<Move value="{a}{b}-{c}{d}" end="{is_last:d}" branch="{has_sibling:d}">{comment}</Move>\n'
        for _, (a, b, c, d), is_last, has_sibling, comment in TREE
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<ChineseChessRecord Version="1.0">\n<Head>'
        "<Red>北方</Red><RecordResult>1</RecordResult><FEN>3k5/9/9/9/9/9/9/9/9/R3K4 b</FEN>"
        f"</Head>\n<MoveList>{moves}</MoveList></ChineseChessRecord>"
    ).encode()


def string(text, encoding="gbk"):
    return struct.pack("<I", len(text.encode(encoding))) + text.encode(encoding)
