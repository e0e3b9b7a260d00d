"""The booklet as one HTML page with inline SVG.

A stamped figure is an SVG marker, not a <use>: browsers copy a <use>'s elements for each instance, which
a booklet of thousands of bricks cannot afford.
"""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from sightbuild.bricks.colors import Rgb
from sightbuild.instructions.booklet import Booklet, ListLine, Panel, is_landmark
from sightbuild.instructions.figure import Illustration, Item, Lettering, PaintedPath, Stamp, numbers, point


def write(booklet: Booklet) -> bytes:
    art, title = _Art(), escape(booklet.title)
    panels = [_panel(art, number, panel) for number, panel in enumerate(booklet.panels, 1)]
    links = "".join(f'<a href="#{n}">Step {n}</a>' for n in range(1, len(panels) + 1) if is_landmark(n))
    notes = "".join(f"<p>{escape(note)}</p>" for note in booklet.notes)
    front = (
        _headed("Notes", "div class=notes", notes)
        + _headed("Parts", "ul class=parts", _entries(art, booklet.parts))
        + _headed("How to read the steps", "ul class=key", _entries(art, booklet.key))
    )
    body = (
        f"<header><p>Building instructions</p><h1 dir=auto>{title}</h1>"
        f"{art.svg(booklet.cover, 'The finished model')}<p>{escape(booklet.facts)}</p>"
        f"{_alerts(booklet.alerts)}</header>\n<main><div class=front>{front}"
        f"<nav>{_headed('Go to', 'div', links)}</nav></div>\n{''.join(panels)}</main>"
    )
    style = files(__package__).joinpath("booklet.css").read_text("utf-8")
    style += "".join(f".m{n}{{marker-start:url(#m{n});marker-mid:url(#m{n})}}" for n in art.ids.values())
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{title}</title><style>{style}</style></head>\n"
        f'<body><svg class=store aria-hidden="true"><defs>{"".join(art.markers)}</defs></svg>\n'
        f"{body}</body></html>\n"
    ).encode()


class _Art:
    """Writes figures, and collects a marker for each figure that is stamped."""

    def __init__(self) -> None:
        self.ids: dict[Illustration, int] = {}
        self.markers: list[str] = []
        self._icons: dict[Illustration, str] = {}

    def svg(self, figure: Illustration, description: str) -> str:
        """The style sheet keeps the ratio --r, since SVG would paint past its box to fill a wider element."""
        box, ratio = numbers(figure.box), f"{figure.box[2] / figure.box[3]:.4f}"
        start = f'<svg role=img aria-label="{description}" viewBox="{box}" style="--r:{ratio}">'
        return f"{start}{self.draw(figure.items)}</svg>"

    def icon(self, figure: Illustration) -> str:
        if figure not in self._icons:
            self._icons[figure] = (
                f'<svg viewBox="{numbers(figure.box)}">{self.draw([Stamp(figure, 0, 0)])}</svg>'
            )
        return self._icons[figure]

    def draw(self, items: Sequence[Item]) -> str:
        """Stamps of one figure in a row are the corners of one path."""
        parts: list[str] = []
        ids, last = self.ids, None
        for item in items:
            if isinstance(item, Stamp):
                figure, x, y = item
                if figure is last:
                    parts[-1] = " "
                else:
                    parts.append(f'<path class=m{ids.get(figure) or self._marker(figure)} d="M')
                parts += (point(x, y), 'h0"/>')
                last = figure
            else:
                parts.append(_shape(item) if isinstance(item, PaintedPath) else _text(item))
                last = None
        return "".join(parts)

    def _marker(self, figure: Illustration) -> int:
        if figure not in self.ids:
            content, (_, _, width, height) = self.draw(figure.items), figure.box
            self.ids[figure] = len(self.ids)
            self.markers.append(
                f'<marker id=m{self.ids[figure]} markerUnits="userSpaceOnUse" '
                f'viewBox="{numbers(figure.box)}" markerWidth="{numbers([width])}" '
                f'markerHeight="{numbers([height])}">{content}</marker>'
            )
        return self.ids[figure]


def _hex(color: Rgb) -> str:
    return "#" + bytes(color).hex()


def _shape(shape: PaintedPath) -> str:
    fill = f' fill="{_hex(shape.fill)}"' if shape.fill else ""
    stroke = f' stroke="{_hex(shape.stroke)}" stroke-width="{shape.width}"' if shape.stroke else ""
    dashes = ' stroke-dasharray="2.5"' if shape.dashed else ""
    return f'<path d="{"".join(verb + numbers(at) for verb, at in shape.path)}"{fill}{stroke}{dashes}/>'


def _text(text: Lettering) -> str:
    x, y, size = numbers((text.x, text.baseline, text.size)).split()
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{_hex(text.color)}">{escape(text.text)}</text>'


def _headed(heading: str, tag: str, content: str) -> str:
    return f"<h2>{heading}</h2><{tag}>{content}</{tag.split()[0]}>" if content else ""


def _entries(art: _Art, entries: Sequence[ListLine]) -> str:
    return "".join(
        f"<li>{art.icon(picture)}<p><b>{escape(heading)}{''.join(map(art.icon, marks))}</b>"
        f"{'<br>'.join(map(escape, details))}</li>"
        for picture, heading, details, marks in entries
    )


def _alerts(alerts: Sequence[str]) -> str:
    return "".join(f"<strong>{escape(alert)}</strong>" for alert in alerts)


def _panel(art: _Art, number: int, panel: Panel) -> str:
    figures = ((panel.view, "From the corner"), (panel.map, "From above"))
    pictures = "".join(art.svg(figure, description) for figure, description in figures if figure)
    words = f"<ol>{_entries(art, panel.entries)}</ol>" if panel.entries else ""
    size = " class=small" if panel.small else ""
    if panel.note:
        words += f"<p>{escape(panel.note)}</p>"
    return (
        f'<section id="{number}"{size}><h2><a href="#{number}">{number}</a> {escape(panel.heading)}</h2>'
        f"{_alerts(panel.alerts)}{words}<figure>{pictures}</figure></section>\n"
    )
