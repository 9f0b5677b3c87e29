"""The players' characters as SVG, for the window and the page, from resources/characters.toml."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from gamehub.locations import RESOURCES

_OUTLINE, _RIM = 3.2, 2.2
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-53 -53 106 106">{}</svg>'
_ROUND = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
_STROKES = ("line", "limb")


class _Mark(NamedTuple):
    """A line of a drawing. `element` is the start of an SVG tag, which still lacks its paint."""

    kind: str
    paint: str
    width: float
    element: str
    both: bool

    def painted(self, paint: str) -> str:
        tag = f"<{self.element} {paint}/>"
        return f'{tag}<g transform="scale(-1 1)">{tag}</g>' if self.both else tag

    def stroked(self, ink: str, width: float, fill: str = "none") -> str:
        return self.painted(f'fill="{fill}" stroke="{ink}" stroke-width="{width:g}"')

    @property
    def reach(self) -> float:
        """The width of its widest stroke."""
        return {"shape": _OUTLINE, "limb": self.width + 2 * _OUTLINE}.get(self.kind, self.width)


@cache
def _art() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "characters.toml").read_text(encoding="utf-8"))


def names() -> list[str]:
    """Each look's key among the texts of the topic `character`."""
    return list(_art()["characters"])


def picture(look: int, mood: str) -> bytes:
    return _SVG.format(f"<g {_ROUND}>{_body(look)}{_face(look, mood)}</g>").encode()


def all_in_one() -> bytes:
    """Every body as `look-7`, and every face as `look-7-happy`, for a page to refer to."""
    parts = {}
    for look in range(len(_drawings())):
        parts[f"look-{look}"] = _body(look)
        parts |= {f"look-{look}-{mood}": _face(look, mood) for mood in _art()["features"]["eye"]}
    groups = (f'<g id="{name}" {_ROUND}>{part}</g>' for name, part in parts.items())
    return _SVG.format(f"<defs>{''.join(groups)}</defs>").encode()


def _lines(drawing: str) -> Iterator[tuple[bool, str, list[str]]]:
    for line in drawing.strip().splitlines():
        kind, *rest = line.removeprefix("both ").split()
        yield line.startswith("both "), kind, rest


def _marks(drawing: str, look: int) -> Iterator[_Mark]:
    colours = list(_art()["colours"].values())
    own = dict(zip(("own", "deep", "pale"), colours[look % len(colours)], strict=True))
    paints = _art()["paints"] | own
    for both, kind, (paint, *form) in _lines(drawing):
        if kind not in _art()["features"]:
            width = float(form.pop(0)) if kind in _STROKES else 0
            yield _Mark(kind, paints[paint], width, _element(form), both)


def _element(form: list[str]) -> str:
    if form[0] != "oval":
        return f'path d="{" ".join(form)}"'
    x, y, across, down, *turn = form[1:]
    turned = f' transform="rotate({turn[0]} {x} {y})"' if turn else ""
    return f'ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}"{turned}'


def _drawn(marks: list[_Mark]) -> Iterator[str]:
    ink, under = _art()["paints"]["ink"], None
    for mark, after in zip(marks, [*marks[1:], None], strict=True):
        match mark.kind:
            case "shape":
                yield mark.stroked(ink, _OUTLINE, mark.paint)
            case "limb":
                yield mark.stroked(ink, mark.reach) + mark.stroked(mark.paint, mark.width)
            case "line":
                yield mark.stroked(mark.paint, mark.width)
            case "patch":
                yield mark.painted(f'fill="{mark.paint}"')
            case "glow":
                yield mark.painted(f'fill="{mark.paint}" fill-opacity=".8"')
            case _:
                raise ValueError(f"A character has a mark of an unknown kind: {mark.kind}")
        if mark.kind != "patch":
            under = mark if mark.kind == "shape" else None
        elif under and not (after and after.kind == "patch"):
            yield under.stroked(ink, _OUTLINE)


@cache
def _drawings() -> list[str]:
    """By look: the players' characters, and after them the robots."""
    return [*_art()["characters"].values(), *_art()["robots"].values()]


@cache
def _body(look: int) -> str:
    """With a white rim, as a sticker has, so that its dark outline shows on any ground."""
    marks = list(_marks(_drawings()[look], look))
    rim = (mark.stroked("#FFF", mark.reach + 2 * _RIM) for mark in marks if mark.reach)
    return "".join((*rim, *_drawn(marks)))


def _face(look: int, mood: str) -> str:
    features, placed = _art()["features"], []
    for both, kind, numbers in _lines(_drawings()[look]):
        if kind in features:
            x, y, size = map(float, [*numbers, "1"][:3])
            feature = "".join(_drawn(list(_marks(features[kind][mood], look))))
            placed += [
                f'<g transform="translate({at:g} {y:g}) scale({size:g})">{feature}</g>'
                for at in ((x, -x) if both else (x,))
            ]
    return "".join(placed)
