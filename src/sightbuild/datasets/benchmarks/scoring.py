"""The letter that each benchmark's own scorer takes from a reply, quirks and all."""

import re


def _mindcube(reply: str) -> str | None:
    """The last capital with a full stop, even at the end of a word. Failing that, the last lone one."""
    found = re.findall(r"([A-E])\.", reply) or re.findall(r"\b([A-E])\b", reply)
    return found[-1] if found else None


def _viewspatial(reply: str) -> str | None:
    """The first letter that stands alone on the last line, in either case."""
    found = re.search(r"\b[A-D]\b", reply.strip().rpartition("\n")[2], re.IGNORECASE)
    return found[0].upper() if found else None


def _mmsi(reply: str) -> str | None:
    """The first capital that no word follows, inside backticks if there are any."""
    quoted = re.search(r"``([^`]*)``", reply) or re.search(r"`([^`]*)`", reply)
    found = re.search(r"\b[A-D]\b(?!\s[a-zA-Z])", quoted[1] if quoted else reply)
    return found[0] if found else None


_RULES = {"mindcube": _mindcube, "viewspatial": _viewspatial, "mmsi": _mmsi}


def scored_letter(form: str, choice: str | None, reply: str | None) -> str | None:
    """A clear `choice` is that letter under every rule. Otherwise the rule picks one from the reply."""
    return choice or _RULES[form](reply or "")
