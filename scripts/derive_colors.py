"""Writes bricks/data/colors.csv and made.json, from LDraw's colour table and Rebrickable's downloads.

    python scripts/derive_colors.py LDConfig.ldr REBRICKABLE_FOLDER

The folder holds colors.csv and elements.csv. Run derive_parts.py first.
"""

import argparse
import csv
import json
import re
from collections import Counter, defaultdict
from pathlib import Path

from sightbuild.bricks.catalog import DATA, all_parts

# LDraw code:BrickLink id. From buildinginstructions.js's table, and by name from BrickLink's colour guide.
BRICKLINK = """
0:11 1:7 2:6 3:39 4:5 5:47 6:8 7:9 8:10 9:62 10:36 11:40 12:25 13:23 14:3 15:1 17:38 18:33 19:2 20:44 21:46
22:24 23:109 25:4 26:71 27:34 28:69 29:104 30:157 31:154 33:14 34:20 35:108 36:17 37:50 38:18 39:113 40:13
41:74 42:16 43:15 44:114 45:107 46:19 47:12 52:51 54:121 57:98 60:57 61:52 62:64 63:82 64:122 68:96 69:93
70:88 71:86 72:85 73:42 74:37 75:116 76:117 77:56 78:90 79:60 80:67 81:70 82:65 83:77 84:150 85:89 86:91
87:77 89:97 92:28 100:26 110:43 112:73 114:100 115:76 117:101 118:41 120:35 125:32 128:225 129:102 132:111
133:151 134:84 135:66 137:78 142:61 148:77 150:119 151:99 178:81 179:95 183:83 184:252 185:254 186:253
189:235 191:110 200:70 212:105 216:27 219:245 226:103 227:226 231:164 232:87 272:63 284:114 285:221 288:80
294:118 297:115 300:250 302:162 308:120 313:72 320:59 321:153 322:156 323:152 326:158 329:159 330:155 334:21
335:58 339:163 341:222 351:94 353:220 360:228 362:223 363:229 364:224 365:230 366:29 367:233 368:236 370:240
373:54 378:48 379:55 383:22 450:106 462:31 484:68 503:49 507:29 509:160 510:248 10366:232
"""
# The colours that Rebrickable names otherwise than LDraw does. All others are matched by name.
REBRICKABLE_NAMES = {
    39: "Trans-Very Lt Blue", 44: "Trans-Light Purple", 69: "Light Purple", 76: "Speckle DBGray-Silver",
    83: "Pearl Dark Gray", 85: "Dark Purple", 86: "Light Brown", 87: "Pearl Dark Gray", 89: "Royal Blue",
    112: "Medium Bluish Violet", 137: "Metal Blue", 184: "Pearl Red", 185: "Pearl Blue", 186: "Pearl Green",
    200: "Metallic Green", 219: "Medium Violet", 227: "Trans-Light Bright Green",
    231: "Trans-Flame Yellowish Orange", 284: "Trans-Light Purple", 293: "Trans-Light Royal Blue",
    360: "Trans-Clear Opal", 362: "Trans-Blue Opal", 363: "Trans-Brown Opal",
    364: "Trans-Medium Reddish Violet Opal", 365: "Trans-Purple Opal", 367: "Trans-Green Opal",
    507: "Earth Orange", 510: "Fabuland Lime", 10366: "Trans-Dark Blue Opal",
}  # fmt: skip
# Discontinued shades whose LDraw names, in everyday speech, mean colours that are still made.
OLD = (6, 7, 8, 9, 13, 17, 18, 22, 77, 110, 125, 219, 232)
NAMES = {85: "dark purple", 86: "old light brown"}
LOOKS = {19: "D7BA8C"}  # Tan as other releases of LDraw's table give it.
NO_COLOUR = (16, 24)
_LINE = r"!COLOUR (\S+)\s+CODE\s+(\d+)\s+VALUE #(\w{6})(.*)"


def plain(name: str) -> str:
    return re.sub(r"[ _-]+", " ", name.lower()).replace("gray", "grey")


def rows_of(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def color_rows(config: Path, rebrickable: Path) -> list[list]:
    ids = {plain(row["name"]): int(row["id"]) for row in rows_of(rebrickable / "colors.csv")}
    bricklink = {int(code): int(id_) for code, id_ in re.findall(r"(\d+):(\d+)", BRICKLINK)}
    found = [row for row in re.findall(_LINE, config.read_text("utf-8")) if int(row[1]) not in NO_COLOUR]
    codes = {plain(name): int(code) for name, code, _, _ in found}
    rows = []
    for title, number, rgb, rest in found:
        name, code = plain(title), int(number)
        sold_as = name.removeprefix("rubber ")  # Both sites list a rubber part under its plain colour.
        listed = bricklink.get(code if sold_as == name else codes[sold_as])
        own_name = NAMES.get(code, f"old {name}" if code in OLD else name)
        catalogued = ids.get(plain(REBRICKABLE_NAMES.get(code, sold_as)))
        transparent = "trans" in name and "ALPHA" in rest
        rows.append([own_name, LOOKS.get(code, rgb), code, listed, catalogued, int(transparent)])
    return rows


def made_table(rebrickable: Path) -> dict:
    """Each part's number and colours at Rebrickable, and how many parts have been made in each colour."""
    colors = defaultdict(set)
    for row in rows_of(rebrickable / "elements.csv"):
        colors[row["part_num"]].add(int(row["color_id"]))
    parts: dict[str, dict] = {}
    for own in (part.number for part in all_parts() if part.number):
        moulds = [own.rstrip("abc") + letter for letter in ("", "a", "b", "c")]
        number = own if colors[own] else max(moulds, key=lambda mould: len(colors[mould]))
        parts[own] = {"number": number, "colors": sorted(colors[number])}
    used = {color for part in parts.values() for color in part["colors"]}
    counts = Counter(color for made in colors.values() for color in made if color in used)
    return {"parts_by_color": dict(counts.most_common()), "parts": parts}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("config", type=Path)
    parser.add_argument("rebrickable", type=Path)
    arguments = parser.parse_args()
    with (DATA / "colors.csv").open("w", encoding="utf-8", newline="") as file:
        header = ["name", "rgb", "ldraw", "bricklink", "rebrickable", "transparent"]
        rows = color_rows(arguments.config, arguments.rebrickable)
        csv.writer(file, lineterminator="\n").writerows([header, *rows])
    text = json.dumps(made_table(arguments.rebrickable), separators=(",", ":"))
    (DATA / "made.json").write_text(text.replace("},", "},\n") + "\n", "utf-8")


if __name__ == "__main__":
    main()
