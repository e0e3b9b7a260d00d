"""Any text is drawn, or is refused as a faulty blueprint. `FUZZ_CASES=5000` makes a longer run."""

import os
import random
import re

import pytest

from sightbuild import blueprints as bp
from sightbuild.blueprints import index

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")  # A NaN would be drawn as nothing.

CASES = int(os.environ.get("FUZZ_CASES", 150))
ODD_NUMBERS = ("0", "0", "-0", "0.001", "1e-9", "-3", "9999", "i", "n", "lamp", "n/i", "sqrt(-n)", "whole(n)")
ODD_WORDS = (
    *ODD_NUMBERS,
    "[]",
    "{}",
    "",
    "yes",
    "x",
    "[0, 0]",
    "\0",
    "{a}",
    "é",
    "²",
    "dog",
    "!!set",
    "&a",
    "|",
)
COLORS = ("red", "coat", "[red, blue]", "trans clear", "[]")
# In these, # stands for a number, and @ for a colour.
POINT, SPANS = "[#, #, #]", "[[#, #], #, [0, #]]"
FORMS = {
    f"box: {SPANS}": ("round: #", "taper: #", "taper: [#, #]", "lean: [#, #]"),
    f"cylinder: {SPANS}": ("axis: -x", "taper: #", "lean: [#, #]", "hole: #", "sides: #"),
    f"cone: {SPANS}": ("axis: y", "taper: #", "hole: #", "sides: #"),
    f"wedge: {SPANS}": ("high: left",),
    f"roof: {SPANS}": ("ridge: x",),
    f"torus: {SPANS}": ("axis: x",),
    f"ball: {SPANS}": (),
    "ball: [#, #, #, #]": (),
    "limb: [[#, #, #, #], [#, #, #, #], [1, 1, 1, #]]": ("smooth: yes",),
    "turned: [[#, #], [#, #], [#, 2]]": ("axis: -y", "sides: #", "smooth: yes"),
    "prism: [[#, #], [#, #], [#, #]], y: [#, #]": ("smooth: yes",),
    "text: A 1": ("height: #", "depth: #"),
    f"dot: {POINT}": ("from: top", "size: #", "size: [#, #]"),
    "picture: [k.k, .k.], key: {k: red}": ("from: left", "size: [#, #]"),
    f"parts: [{{box: {SPANS}}}, {{dot: {POINT}}}]": ("separate: yes",),
    "use: top hat": (),
}
USES = ("color: @", "color: @", "paint: @", "cut: yes", "paint: @, only: body", "paint: @, checks: #")
USES += ("paint: @, stripes: {every: #, width: #}", "paint: @, stripes: {around: #}")
USES += ("paint: @, spots: {every: #, size: #}",)
MOVES = (
    "scale: #",
    f"scale: {POINT}",
    "turn: {x: 9*#, z: #}",
    f"pivot: {POINT}",
    f"at: {POINT}",
    "mirror: xy",
)
MOVES += (f"copies: [{POINT}]", f"row: {{count: #, to: {POINT}}}", "ring: {count: #, arc: #, radius: #}")
MOVES += ("if: lamp", "unless: lamp", "min_scale: 0.5")
TOP = ("size: #", "scale: 0.#", f"stretch: {POINT}", "odd: xy", "main: coat", "places: {top: [#, #, #, #]}")


def generated(rng):
    """A blueprint that follows the grammar, with some numbers that are zero, tiny, huge or have no value."""

    def some(choices, most):
        return rng.sample(choices, min(len(choices), rng.randint(0, most)))

    def number(_):
        return rng.choice(ODD_NUMBERS) if rng.random() < 0.1 else str(rng.choice((0.5, 1, 1, 2, 3)))

    lines = ["colors: {coat: tan}", "numbers: {n: [2, 0, 3]}", "features: {lamp: usually}", "parts:"]
    lines += ["  - {name: body, box: [2, 2, [0, 3]]}"] if rng.random() < 0.7 else []
    for form in rng.sample(list(FORMS), rng.randint(1, 2)):
        use = rng.choice(USES[:2] if form.startswith(("dot", "picture", "parts", "use")) else USES)
        lines.append(f"  - {{{', '.join([form, use, *some(FORMS[form], 2), *some(MOVES, 2)])}}}")
    return re.sub("#", number, "\n".join(lines + some(TOP, 1))).replace("@", rng.choice(COLORS))


def mangled(rng):
    """A kind of the catalogue with words replaced, characters lost or lines moved."""
    text = index.files()[rng.choice(("dog", "rocket", "birthday cake", "person body"))].read_text()
    pieces = re.findall(rng.choice((r"[\w.]+|\W", r"[\w.]+|\W", r".*\n")), text)
    for _ in range(rng.randint(1, 2)):
        pieces[rng.randrange(len(pieces))] = rng.choice((rng.choice(ODD_WORDS), rng.choice(pieces), ""))
    return "".join(pieces)


def is_drawn(text, seed):
    try:
        blueprint = bp.loads(text)
        shape = bp.draw(blueprint, size=(None, None, 6)[seed % 3], seed=seed % 2, fine=seed % 5 > 0)
        bp.diagnose(blueprint) if seed % 10 == 0 else None
    except bp.FaultyBlueprint as error:
        assert 0 <= error.line <= len(text.splitlines()) + 1
        return False
    assert shape.cells[..., 0].any()
    assert bp.loads(bp.dump(blueprint)) == blueprint
    return True


@pytest.mark.parametrize("write", [generated, mangled])
def test_any_text_is_drawn_and_written_back_or_else_refused_with_its_line(write):
    drawn = 0
    for seed in range(CASES):
        text = write(random.Random(seed))
        try:
            drawn += is_drawn(text, seed)
        except Exception as error:
            error.add_note(f"Seed {seed}:\n{text}")
            raise
    assert 5 <= drawn <= CASES - 5
