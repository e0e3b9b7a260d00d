"""Which of the colours in a prompt is the model's own, and which belong to a part or to something else."""

import re

from sightbuild.bricks import colors
from sightbuild.language.kinds import KINDS
from sightbuild.language.prompts.denials import split_denials
from sightbuild.language.prompts.nouns import kind_of, nouns_in

_RUN = re.compile(rf"{colors.NAMED}(?:(?:,? and |, | or |/){colors.NAMED})*")
# What covers most of a thing gives it its colour.
_COVERING = (
    r"(?:bod(?:y|ies|ied|ywork)|brick|block|piece|part|lego|duplo|colou?r|paint|finish|shade|tone|hue|"
    r"fur+|hair|coat|skin|feather|scale|lea(?:f|ves)|foliage|blossom|petal|wall|hull|exterior|fabric|leather|"
    r"velvet|upholstery|plastic|wood|metal|thing|model|version|design|theme|one)(?:s|ed)?\b"
)
_JOINING = (
    r"(?:with|without|and|but|or|that|which|for|to|in|on|as|if|so|is|are|like|painted|colou?red|"
    r"too|please|thanks?|only|all)\b"
)
_WORD = rf"(?!{_JOINING})\w+"
_LINK = (
    r"\b(?:with|has|have|having|its|his|her|their|featur\w+|plus|wearing|holding|carrying|pulling|"
    r"on|under|near|beside|behind|next to|in front of|match(?:es|ing)?|and|for)"
)
_LINKED = re.compile(rf"{_LINK} (?:{_WORD},? ){{0,3}}$")
_FOLLOWING = re.compile(rf"(?: {_WORD}){{1,3}}")
_SUBJECT = re.compile(
    rf"\b(?:whose|its|the|with)(?P<words>(?: {_WORD}){{1,3}}) "
    r"(?:(?:that |which )?(?:is|are|(?:should|must) be)(?: painted)?|painted) $"
)


def color_for(text: str, kind: str) -> str | None:
    """The colour that the text asks for. If it only rules some out, the kind's own or else a plain one."""
    wish, denials = split_denials(text)
    ruled_out = {name.split()[-1] for name in colors.all_named_in(", ".join(denials))}
    runs = _RUN.finditer(re.sub(r"-(?!\w+ed\b)|[\s_]+", " ", wish.casefold()))
    if named := next((run[0] for run in runs if not _is_of_a_part(run, kind)), None):
        return colors.named_in(named)
    if not ruled_out:
        return None
    names = [KINDS[kind].color, *(color.name for color in colors.COMMON[1:]), "black"]
    return next((name for name in names if name.split()[-1] not in ruled_out), None)


def _is_of_a_part(run: re.Match[str], kind: str) -> bool:
    """As in "red-roofed", "with black wheels" and "whose legs are white"."""
    before, after = run.string[: run.start()], run.string[run.end() :]
    if after.startswith("-"):
        return not re.match(_COVERING, after[1:])
    if (following := _FOLLOWING.match(after)) and _LINKED.search(before):
        return not _is_whole(following[0], kind)
    subject = _SUBJECT.search(before)
    return bool(subject and not _is_whole(subject["words"], kind))


def _is_whole(words: str, kind: str) -> bool:
    return kind in map(kind_of, nouns_in(words)) or bool(re.search(rf" {_COVERING}", words))
