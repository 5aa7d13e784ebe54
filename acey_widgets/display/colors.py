"""Colours as users give them, and as a screen reader says them."""

from __future__ import annotations

import colorsys
import re
from collections.abc import Iterable
from numbers import Real

from acey_widgets.engine.terms import quoted, suggestion
from acey_widgets.text.messages import msg, pmsg
from acey_widgets.text.refused import Refused

_CSS_NAMES = """
aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue
darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange
darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise
darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen
fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew hotpink indianred
indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon lightseagreen
lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen magenta
maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue
mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin
navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen
paleturquoise palevioletred papayawhip peachpuff peru pink plum powderblue purple rebeccapurple
red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue
slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato turquoise violet
wheat white whitesmoke yellow yellowgreen
"""
NAMES = frozenset(_CSS_NAMES.split())

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]{5,120})\)")
_ARGUMENT = re.compile(r"(\d*\.?\d+(?:e-\d+)?)(%|deg)?")

# Each with the angle on the colour wheel at which it ends.
_HUES = (
    (15, pmsg("a colour", "red")),
    (45, pmsg("a colour", "orange")),
    (70, pmsg("a colour", "yellow")),
    (175, pmsg("a colour", "green")),
    (255, pmsg("a colour", "blue")),
    (300, pmsg("a colour", "purple")),
    (340, pmsg("a colour", "pink")),
    (361, pmsg("a colour", "red")),
)


def as_color(color: object) -> str:
    """Read a CSS colour, or matplotlib's three or four numbers, as a name or as "#" and digits."""
    channels: list[float] = []
    if isinstance(color, str):
        text = color.strip().lower()
        if text in NAMES or _HEX.fullmatch(text):
            return text
        if call := _FUNCTION.fullmatch(text):
            channels = _channels(call[1], re.split(r"[\s,/]+", call[2].strip()))
    elif isinstance(color, Iterable):
        channels = [float(each) if isinstance(each, Real) else -1 for each in color]
    if len(channels) in (3, 4) and all(0 <= each <= 1 for each in channels):
        return "#" + "".join(f"{round(each * 255):02x}" for each in channels)
    raise Refused(
        msg(
            "A colour is a name such as 'orange', or '#d95f02', 'rgb(217, 95, 2)' "
            "or three numbers from 0 to 1, not {given}.",
            given=quoted(color),
        )
        + suggestion(color, sorted(NAMES))
    )


def _channels(function: str, arguments: list[str]) -> list[float]:
    found = [match for each in arguments if (match := _ARGUMENT.fullmatch(each))]
    if len(found) != len(arguments) or len(found) not in (3, 4):
        return []
    scales = (255, 255, 255, 1) if function == "rgb" else (360, 100, 100, 1)
    first, second, third, *alpha = (
        float(each[1]) / (100 if each[2] == "%" else scale)
        for each, scale in zip(found, scales, strict=False)
    )
    if function == "rgb" or max(second, third) > 1:
        return [first, second, third, *alpha]
    return [*(round(each, 6) for each in colorsys.hls_to_rgb(first % 1, third, second)), *alpha]


def color_in_words(color: str) -> str:
    """A colour that `as_color` has read, such as "dark orange"."""
    if not color.startswith("#"):
        return next((word for _, word in _HUES if word == color), color)
    digits = color[1:] if len(color) > 5 else "".join(each * 2 for each in color[1:])
    hue, light, saturation = colorsys.rgb_to_hls(*(x / 255 for x in bytes.fromhex(digits[:6])))
    if light > 0.95:
        return pmsg("a colour", "white")
    if light < 0.07:
        return pmsg("a colour", "black")
    word = next(word for end, word in _HUES if hue * 360 < end)
    if saturation < 0.12:
        word = pmsg("a colour", "grey")
    if light > 0.7:
        return pmsg("a colour", "light {color}", color=word)
    return pmsg("a colour", "dark {color}", color=word) if light < 0.3 else word
