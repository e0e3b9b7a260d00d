"""YAML as text, lists and tables that know their lines. Every scalar stays text, so `no` is a word."""

import re
import textwrap
import unicodedata
from typing import Any

import yaml

from sightbuild.blueprints.faults import MAX_BYTES, MAX_NESTING, fault

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FENCED = re.compile(r"^[ \t]*```[^\n]*\n(.*?)(?:^[ \t]*```|\Z)", re.MULTILINE | re.DOTALL)
_TYPESET = str.maketrans("\u201c\u201d\u2018\u2019\u2212\u2013\u00d7\u00a0", "\"\"''--* ", "\ufeff\u200b")


class Text(str):
    line = 0


class Items(list):
    line = 0


class Table(dict):
    line = 0


Node = Text | Items | Table


def _tidy(text: str) -> str:
    """Undo what editors and chat windows do, keeping every line's number."""
    text = unicodedata.normalize("NFC", text).translate(_TYPESET)
    text = "\n".join(text.expandtabs(2).splitlines()) + "\n"
    if fenced := _FENCED.search(text):
        text = "\n" * text.count("\n", 0, fenced.start(1)) + fenced[1]
    return textwrap.dedent(text)


def parse(text: str) -> Node:
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise fault(0, f"The blueprint is longer than the limit of {MAX_BYTES:,} bytes. Use repeats.")
    text = _tidy(text)
    try:
        return _tree(text)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "flow" in (error.context or "") else error.problem_mark
        cure = "Check the indentation, that every bracket is closed, and that a space follows each colon."
        raise fault(mark.line + 1 if mark else 0, f"This is not YAML ({error.problem}). {cure}") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise fault(0, "The blueprint holds characters that are not text. Save it as UTF-8.") from error


def _tree(text: str) -> Node:
    open_nodes: list[tuple[Any, list]] = [(None, [])]
    for event in yaml.parse(text, _LOADER):
        line = event.start_mark.line + 1 if event.start_mark else 0
        if isinstance(event, yaml.ScalarEvent):
            scalar = Text(event.value)
            scalar.line = line
            open_nodes[-1][1].append(scalar)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(open_nodes) > MAX_NESTING:
                raise fault(line, f"Lists and tables nest deeper than the limit of {MAX_NESTING}.")
            opened = Table() if isinstance(event, yaml.MappingStartEvent) else Items()
            opened.line = line
            open_nodes.append((opened, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            closed = _filled(*open_nodes.pop())
            open_nodes[-1][1].append(closed)
        elif isinstance(event, yaml.AliasEvent):
            raise fault(line, "YAML aliases are not allowed. Use `numbers`, `copies` or a group.")
    documents = [document for document in open_nodes[0][1] if document != ""]
    if not documents:
        raise fault(0, "The blueprint is empty. It needs a `name` and `parts`.")
    if len(documents) > 1:
        raise fault(documents[1].line, "A second document starts here. Keep one blueprint in a file.")
    return documents[0]


def _filled(node: Items | Table, children: list) -> Node:
    if isinstance(node, Items):
        node.extend(children)
        return node
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Text):
            raise fault(key.line, "A list or table stands where a key should. Put `key:` before it.")
        if key in node:
            raise fault(key.line, f"The key {key[:60]!r} is given twice. Keep one.")
        node[key] = value
    return node
