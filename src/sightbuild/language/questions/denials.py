"""Words that turn a question or an option into its opposite."""

import re

from sightbuild.language.questions.words import PLACE
from sightbuild.language.vocabulary import DENYING, EXCEPTING, any_of

_BUT = (
    r"(?:^|\b(?:all|any|every|anything|everything|everywhere)(?: \w+)? )but|except\w*|exclud\w+|besides|"
    rf"{any_of(EXCEPTING)}|(?<!\w )apart from|aside from|opposite|contrary|reverse of"
)
_IN_QUESTION = re.compile(
    rf"\b(?:{_BUT}|{any_of(DENYING)}|unless|none|nothing|nowhere|"
    rf"no (?:{PLACE}|one|\w+er|more|less)|"
    rf"(?:{PLACE}) but (?:what|which)|fails?|den(?:y|ies)|disagree|contradict\w*|rul\w+ out|odd one|"
    r"mis(?:descri|stat|repres)\w+|impossible|unlikely|hardly|"
    r"(?:less|least) (?:to the )?(?:left|right|likely|true|correct|accurate\w*))\b"
)
_CLAIM = (
    rf"{PLACE}|\d+|(?:left|right|for|back|up|down)(?:wards?|most)?|(?:counter)?clockwise|front|behind|ahead|"
    r"above|below|under\w*|over|toward|towards|away|\w+er than|"
    r"(?:clos|near|f[au]rth|tall|short|high|low)e(?:r|st)"
)
_IN_OPTION = re.compile(
    rf"\b(?:{_BUT}|not|no(?! ,)|non|never|nowhere|without|false)\b[^,]*\b(?:{_CLAIM})\b|^all of these$"
)
_NONE = re.compile(r"(?:none|neither|nothing)(?: one| of these)?|neither .* nor .*")
_FALSE = re.compile(r"^(?:is it|would it be|it is) false (?:to say that|to say|that) ")
_WHICH_FALSE = re.compile(r"^(?:which|what|select|choose|find)\b.*\bfalse\b")


def denies(text: str, options: list[str]) -> bool:
    """Whether there is a denial that the solver would read as the claim itself."""
    return bool(_IN_QUESTION.search(text)) or any(
        _IN_OPTION.search(option) and not re.match(r"(?:yes|no|true|false)(?: [,:(]|$)", option)
        for option in options
    )


def is_none(option: str) -> bool:
    """Whether the option holds just when no other does."""
    return bool(_NONE.fullmatch(option))


def affirmed(text: str) -> str:
    """ "Is it false that..." and "Which is false?" as the questions about what is true."""
    if _WHICH_FALSE.match(text):
        return text.replace("false", "true", 1)
    return re.sub(rf"^({PLACE}) (is|are) ", r"\2 \1 ", _FALSE.sub("", text)) if _FALSE.match(text) else text
