"""Shapes from a blueprint that a served language model writes for the prompt."""

from sightbuild.options import PlanOptions
from sightbuild.planning.subject import Subject
from sightbuild.sources.blueprint import designed
from sightbuild.sources.prompt_text import checked_text
from sightbuild.sources.source import Source, Tools

EXAMPLES = 3  # Kinds from the catalogue that the model is shown.


def understand(options: PlanOptions, tools: Tools) -> Subject:
    from sightbuild import blueprints
    from sightbuild.language.prompts.meaning import nearest_kinds
    from sightbuild.models.perception.served_vlm import ServedVlm
    from sightbuild.sources.blueprint_chat import written_by

    text = checked_text(options)
    model = ServedVlm(options.vlm or "", options.vlm_model, options.timeout)
    examples = [blueprints.kind(name) for name in nearest_kinds(text, EXAMPLES)]
    blueprint = blueprints.varied(written_by(model, text, examples), options.seed)
    note = "A served model wrote this blueprint. Look at the preview before you build."
    return designed(blueprint, options, details={"prompt": text}, notes=[note], unproven=True)


SOURCE = Source("vlm", ("text", "vlm_model", "timeout"), understand)
