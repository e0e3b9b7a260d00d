"""Which back ends each preset uses. Each is imported when it is first asked for."""

from typing import Literal

from sightbuild.models.perception.adapter import Adapter
from sightbuild.models.perception.interfaces import Segmenter, Vlm
from sightbuild.scenes.survey import FeatureGeometry, Geometry

Preset = Literal["light", "full"]
SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"
QWEN = "Qwen/Qwen3-VL-4B-Instruct"
SAM = "facebook/sam3"
PI3X = "yyfz233/Pi3X"


def segmenter(preset: Preset) -> Segmenter:
    if preset == "light":
        from sightbuild.models.perception.examiner import LightExaminer

        return LightExaminer()
    from sightbuild.models.perception.sam import Sam

    return Sam(SAM)


def geometry(preset: Preset) -> Geometry:
    if preset == "light":
        return FeatureGeometry()
    from sightbuild.models.perception.pi3x import Pi3xGeometry

    return Pi3xGeometry(PI3X)


def vlm(preset: Preset, backbone: str | None = None, adapter: Adapter | None = None) -> Vlm:
    """An adapter brings its own backbone."""
    from sightbuild.models.perception.local_vlm import SmolVlm, load_vlm

    if adapter is None:
        return load_vlm(backbone or (SMOLVLM if preset == "light" else QWEN))
    model = load_vlm(backbone or adapter.backbone, adapter.picture_pixels)
    model.model = adapter.applied(model.model)
    # Merging is quicker, but bfloat16 weights would round away much of Qwen's far smaller changes.
    if isinstance(model, SmolVlm):
        model.model = model.model.merge_and_unload()
    return model
