"""The files that a plan can be had as."""

import re

from sightbuild.web.schemas import Format, PlanFacts

_JSON, _TEXT = "application/json", "text/plain; charset=utf-8"
_TABLE = (
    ("html", "Instructions", "A page that works offline", "instructions.html", "text/html; charset=utf-8"),
    ("pdf", "PDF booklet", "The instructions on A4 pages", "instructions.pdf", "application/pdf"),
    ("bricklink", "BrickLink list", "To buy the bricks", "wanted.xml", "application/xml"),
    ("rebrickable", "Rebrickable list", "To check what you own", "parts.csv", "text/csv; charset=utf-8"),
    ("ldr", "LDraw", "For Studio or LeoCAD", "plan.ldr", _TEXT),
    ("mpd", "LDraw, multi-part", "The same, as one document", "plan.mpd", _TEXT),
    ("plan", "Plan file", "For sightbuild itself", "plan.json", _JSON),
    ("glb", "GLB 3D model", "Without removable scaffolds", "model.glb", "model/gltf-binary"),
    ("png", "Picture", "The finished model", "preview.png", "image/png"),
    ("yaml", "Blueprint", "To edit, or to share", "blueprint.yaml", _TEXT),
    ("brickgpt", "BrickGPT", "Scaffolds become 1x1 bricks", "plan.txt", _TEXT),
    ("stablelego", "StableLego", "Scaffolds become 1x1 bricks", "stablelego.json", _JSON),
    ("apex-mr", "APEX-MR", "Scaffolds become 1x1 bricks", "apex-mr.json", _JSON),
)
DOWNLOADS = {row[0]: Format(**dict(zip(Format.model_fields, row, strict=True))) for row in _TABLE}
_PLAIN_ONLY = ("brickgpt", "stablelego", "apex-mr")
_LONGEST_STEM = 48


def formats_for(plan: PlanFacts) -> list[str]:
    """The names of those that can hold the plan."""
    unfit = (*(() if plan.plain else _PLAIN_ONLY), *(() if plan.has_blueprint else ("yaml",)))
    return [name for name in DOWNLOADS if name not in unfit]


def file_name(design_name: str, format_name: str) -> str:
    """Such as a-red-chair-plan.ldr."""
    stem = "-".join(re.findall(r"[^\W_]+", design_name.lower()))[:_LONGEST_STEM].rstrip("-")
    return f"{stem or 'design'}-{DOWNLOADS[format_name].file}"
