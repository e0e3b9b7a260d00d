import io
import zipfile

import numpy as np
import pytest

from sightbuild import formats
from sightbuild.bricks import DUPLO, Brick, Build, Scaffold, all_parts, place
from sightbuild.bricks.occupancy import occupancy
from sightbuild.errors import BadInput

SAME, TURNED = "1 0 0 0 1 0 0 0 1", "0 0 1 0 1 0 -1 0 0"
CORNER = f"1 4 40 0 20 {SAME} 3001.dat\n1 1 10 -24 30 {TURNED} 3622.dat\n"
CORNER_STEPS = (Brick(0, 0, 0, 4, 2, "red"), Brick(0, 0, 1, 1, 3, "blue"))


def part(name, at="0 0 0", turn=SAME, color=16):
    return f"1 {color} {at} {turn} {name}\n"


def studio(name, text):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return data.getvalue()


def test_axes_are_unmirrored_and_each_block_is_a_step(plan):
    lines = formats.encode(Build(CORNER_STEPS), "ldr").decode().splitlines()
    assert [line for line in lines if line[0] == "1"] == CORNER.splitlines()
    text = formats.encode(plan, "ldr").decode()
    assert text.count("\r\n0 STEP") == text.count("\r\n1 ") == 6
    assert text.count("BTG sightbuild-scaffolds\r\n1 37 ") == 2
    assert text.count("0 !LEOCAD PIECE STEP_HIDE 7\r\n") == 2
    assert text.count("BTG sightbuild-staying-scaffolds\r\n1 47 ") == 1
    assert text.endswith('0 !LPUB REMOVE GROUP "sightbuild-scaffolds"\r\n')


@pytest.mark.parametrize(
    "saved",
    [
        CORNER,
        "\ufeff" + CORNER.replace("\n", "\r\n").upper(),
        CORNER.replace("\n", " \r\r").replace(" ", "\t "),
        b"0 Andr\xe9\n" + CORNER.encode(),
        CORNER.replace("10 -24 30 0 0 1", "9.9999 -24.001 30.0002 6.1e-17 0 0.999"),
        CORNER.replace("40 0 20", "-3 -101 -17").replace("10 -24 30", "-33 -125 -7"),
        CORNER.replace("40 0 20", "40 480 20").replace("-24", "456"),
        CORNER.replace(TURNED, "0 0 1 0 1 0 1 0 0").replace("3622", "45505").replace("3001", "3001p01"),
        part("3811.dat", "0 24 0") + CORNER,
        f"0 FILE Main\n{part('Sub Dir/my WING.ldr')}0 NOFILE\nstray\n0 file sub dir\\My Wing.LDR\n{CORNER}",
        f"0 FILE main\n{CORNER}0 FILE 3001.dat\n{part('box5.dat')}",
        f"0 BUFEXCHG A STORE\n{part('arrow.dat')}0 BUFEXCHG A RETRIEVE\n{CORNER}",
        f"0 MLCAD HIDE {CORNER}",
    ],
    ids=range(13),
)
def test_files_as_editors_save_them(read, saved):
    assert read(".ldr", saved) == Build(CORNER_STEPS)


def test_submodels_turn_move_and_pass_on_their_colour(read):
    wing = part("3004.dat", "420 0 10") + part("3005.dat", "10 -24 10", color=14)
    build = read(".mpd", f"0 FILE a\n{part('b', '0 0 600', '0 0 1.01 0 1 0 -1.01 0 0', 2)}0 FILE b\n{wing}")
    assert build.steps == (Brick(0, 8, 0, 1, 2, "green"), Brick(0, 29, 1, 1, 1, "yellow"))


def test_a_baseplate_is_the_ground(read):
    assert read(".ldr", part("3867.dat", "0 48 0") + part("3003.dat")).steps[0].z == 1


def test_a_removed_group_of_1x1_bricks_is_a_scaffold(read):
    prop = "".join(f"0 MLCAD BTG prop\n{part('3005.dat', f'110 {y} 10')}" for y in (0, -24))
    build = read(".ldr", f'{prop}{CORNER}0 !LPUB REMOVE GROUP "prop"')
    assert build.steps == (Scaffold(5, 0, 0, 2), *CORNER_STEPS)


def test_editing_our_scaffolds_loses_no_brick(read):
    steps = (Scaffold(0, 0, 0, 1), Brick(2, 0, 0, 1, 1, "red"), Brick(0, 0, 1, 4, 1, "red"))
    lines = formats.encode(Build(steps), "ldr").decode().splitlines()
    at = next(number for number, line in enumerate(lines) if line.startswith("1 "))
    deleted = read(".ldr", "\n".join(lines[:at] + lines[at + 1 :]))
    assert (len(deleted.bricks), len(deleted.scaffolds)) == (2, 0)
    lines[at] = lines[at].replace("3005", "3622")
    assert len(read(".ldr", "\n".join(lines)).bricks) == 3


def test_duplo_parts_imply_their_library(read):
    build = read(".ldr", part("3011.dat", "80 0 40") + part("3437.dat", "120 -48 40"))
    assert build == Build((Brick(0, 0, 0, 4, 2), Brick(2, 0, 1, 2, 2)), DUPLO)


def test_our_own_file_after_an_editor_lifts_and_repaints_it(read):
    text = formats.encode(Build((Brick(1, 1, 0, 2, 2, "mauve"),)), "ldr").decode()
    edited = text.replace("1 0x28C8C8C 40 0 40", "1 2 40 -240 40")
    assert read(".ldr", edited).steps == (Brick(1, 1, 0, 2, 2, "green"),)


@pytest.mark.parametrize("gap", ["\n", "\r", "\u2028", "\x85", "\0", "\ud800"])
def test_a_prompt_cannot_become_a_line(read, gap):
    prompt = f"STEP{gap}{part('3001.dat')}0 FILE x"
    data = formats.encode(Build(CORNER_STEPS, details={"prompt": prompt}), "ldr")
    assert sum(line.startswith("1") for line in data.decode().splitlines()) == 2
    assert read(".ldr", data).details == {"prompt": prompt}


def test_slopes_and_plates_are_placed_by_their_own_origins(read):
    text = part("3020.dat", "40 -8 20") + part("3040.dat", "10 -32 30") + part("54200.dat", "50 -8 10")
    plate, slope, cheese = read(".ldr", text).steps
    assert (plate.level, slope.sockets, slope.studs) == (0, [(0, 0, 1), (0, 1, 1)], [(0, 1, 4)])
    assert cheese.cells == [(2, 0, 1), (2, 0, 2)]


@pytest.mark.parametrize("turn", ["-1 0 0 0 1 0 0 0 1", "1 0 0 0 1 0 0 0 -1", "0 0 1 0 1 0 1 0 0"])
def test_a_mirrored_submodel_is_its_mirror_image(read, turn):
    def solid(build):
        grid = np.zeros((40, 40, 20), int)
        for step in build.steps:
            samples = np.bitwise_count(occupancy(step.part))
            grid[step.x : step.x + step.nx, step.y : step.y + step.ny, step.level : step.top] += samples
        filled = np.argwhere(grid)
        return grid[tuple(map(slice, filled.min(0), filled.max(0) + 1))]

    for shape in (shape for shape in all_parts() if not shape.is_box):
        steps = Brick(9, 7, 0, 1, 1), place(shape, 0, 0, 0)
        inner = formats.encode(Build(steps), "ldr").decode().replace("!SIGHTBUILD", "//")
        got = solid(read(".mpd", f"0 FILE a\n{part('b', turn=turn)}0 FILE b\n{inner}"))
        whole = solid(Build(steps))
        wanted = {"-": whole[::-1], "1": whole[:, ::-1], "0": whole.transpose(1, 0, 2)}[turn[0]]
        assert np.abs(got - wanted).max() <= 2, shape


@pytest.mark.parametrize(("mark", "note"), [("STEP_HIDE 3", "takes away"), ("HIDDEN", "hides")])
def test_what_leocad_hides_is_left_out_and_said_to_be(tmp_path, mark, note):
    hidden = "".join(f"0 !LEOCAD PIECE {mark}\n{part(name, '0 24 0')}" for name in ("3003.dat", "b"))
    (path := tmp_path / "a.mpd").write_text(f"0 FILE a\n{hidden}{CORNER}0 FILE b\n{part('4624.dat')}")
    file = formats.read_file(path)
    assert (file.build.steps, file.unknown) == (CORNER_STEPS, ())
    assert f"2 parts that the file {note}" in file.notes[0]


def test_unknown_parts_take_their_names_from_the_file_or_the_ldraw_library(tmp_path, monkeypatch):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts" / "3641.dat").write_text("0 Tyre  6/ 50 x  8\n")
    monkeypatch.setenv("LDRAWDIR", str(tmp_path))
    others = part("3641.dat") + part("own.dat") + part("4079b.dat") + part("99999.dat")
    (path := tmp_path / "a.mpd").write_text(f"0 FILE a\n{CORNER}{others}0 FILE own.dat\n0 Flag pole\n")
    file = formats.read_file(path)
    named = [(unknown.title, unknown.lines) for unknown in file.unknown]
    assert named == [("Tyre 6/ 50 x 8", (4,)), ("Flag pole", (5,)), ("Seat 2 x 2", (6,)), (None, (7,))]
    assert file.build.steps == CORNER_STEPS


def chain(levels, copies):
    return (
        "".join(f"0 FILE m{k}\n" + part(f"m{k + 1}") * copies for k in range(levels)) + f"0 FILE m{levels}\n"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CORNER + part("3641.dat") * 2 + part("4624.dat"), "3641.dat.* lines 3, 4\n.*4624.dat.* line 5"),
        (CORNER + part("wing.ldr"), "not in this file: line 3"),
        (CORNER + part("3003.dat", turn="1 0 0 0 -1 0 0 0 -1"), "tilted.*line 3"),
        (CORNER + part("3003.dat", turn="0.707 0 0.707 0 1 0 -0.707 0 0.707"), "turned.*line 3"),
        (part("3003.dat", "10 0 0") + CORNER, "Brick 2 x 2 .*between the studs.*line 1\n"),
        (CORNER + part("3003.dat", "0 -4 0"), "between the studs or layers.*line 3"),
        (CORNER + part("3437.dat"), "another stud pitch.*line 3"),
        (CORNER + "3 4 0 0 0 1 0 0 0 1 0", "surface.*line 3"),
        (part("3867.dat", "800 24 0") + CORNER, "over its edge: line 2"),
        (CORNER + "\n1 4 0 0 0 1 0 0 3001.dat", "line 4: .* is no LDraw line"),
        (CORNER + part("3001.dat", "0,5 0 0"), "line 3: '0,5' must be a number"),
        (CORNER + part("3001.dat", "nan 0 0"), "line 3: .*finite"),
        (CORNER + part("3001.dat", "1e300 0 0"), "too far"),
        (CORNER + part("3001.dat", "200000 0 0"), "limit of 4096"),
        (f"0 FILE a\n{CORNER}0 NOFILE\n{CORNER}", "line 5: this part is in no model"),
        (f"0 FILE a\n{part('b')}0 FILE b\n{part('A')}", "includes itself"),
        (chain(40, 10), "multiplies past"),
        (chain(3000, 1), "more than 64 deep"),
        ("0 nothing here", "no bricks"),
        (CORNER.encode("utf-16"), "UTF-8"),
    ],
    ids=range(20),
)
def test_refusals_name_the_cause_and_the_line(read, text, cause):
    with pytest.raises(BadInput, match=cause):
        read(".mpd", text)


def test_studio(read):
    good = studio("model.ldr", f"\ufeff0 FILE Untitled\r\n{CORNER}0 NOFILE")
    assert read(".io", good).steps == CORNER_STEPS
    locked = bytearray(good)
    locked[good.index(b"PK\1\2") + 8] |= 1
    for data, cause in [(bytes(locked), "encrypted"), (good[:40], "damaged"), (studio("a", ""), "no model")]:
        with pytest.raises(BadInput, match=cause):
            read(".io", data)


@pytest.mark.parametrize(
    ("name", "outcome"),
    {
        "pyramid.ldr": 13,
        "pyramid5.ldr": 55,
        "pyramid20.ldr": 2870,
        "spiral_sub.mpd": 15,
        "spiral.ldr": "Brick 2 x 4 .* is tilted, scaled or turned off the grid: line 16\n",
        "car.ldr": "Small tyre .'3641.dat'. is a part whose shape is not known: lines 91, 92, 93, 94",
        "colored_8x8.ldr": 33,
        "heavily_nested.mpd": 1757,
        "tractor.mpd": "wheel pins .'4600.dat'. is a part whose shape is not known: lines 22, 47",
    }.items(),
)
def test_real_files(shared_data, name, outcome):
    if isinstance(outcome, int):
        assert len(formats.read_build(shared_data / "ldraw" / name).bricks) == outcome
    else:
        with pytest.raises(BadInput, match=outcome):
            formats.read_build(shared_data / "ldraw" / name)
