"""Draw the 42 mahjong faces on a 128 × 128 canvas, all but the flowers within its middle 100 columns.

The mahjong glyphs of symbol fonts are hairlines at 40 px. So the dots, the bamboos and the bird are drawn here,
and only Chinese characters come from a font.
"""

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from scripts.extract_art_icons import Face

RED, GREEN, BLUE, INK, PAPER = "#c5291c", "#13753f", "#1c4f9c", "#1d2433", "#fffaf0"
PLUM, PURPLE, OCHRE, TEAL = "#c02a6b", "#6a3fb0", "#b06400", "#0a7385"
COLOURS = {"r": RED, "g": GREEN, "b": BLUE}

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
NUMERALS = "一二三四五六七八九"

# By count: the radius, then each dot as x,y,colour.
DOTS = {
    2: (26, "64,34,g 64,94,b"),
    3: (20, "36,26,b 64,64,r 92,102,g"),
    4: (22, "39,35,b 89,35,g 39,93,g 89,93,b"),
    5: (19, "35,26,b 93,26,g 64,64,r 35,102,g 93,102,b"),
    6: (17.5, "43,22,g 85,22,g 43,69,r 85,69,r 43,106,r 85,106,r"),
    7: (14.5, "31,18,g 64,31,g 97,44,g 45,78,r 83,78,r 45,110,r 83,110,r"),
    8: (14.5, "45,17,b 83,17,b 45,48,b 83,48,b 45,80,b 83,80,b 45,111,b 83,111,b"),
    9: (15.5, "31,24,b 64,24,b 97,24,b 31,64,r 64,64,r 97,64,r 31,104,g 64,104,g 97,104,g"),
}
# By count: the length, then each stick as x,y,colour[,tilt].
BAMBOOS = {
    2: (54, "64,34,g 64,94,b"),
    3: (54, "64,34,b 38,94,g 90,94,g"),
    4: (54, "41,34,b 87,34,g 41,94,g 87,94,b"),
    5: (54, "31,34,g 97,34,b 64,64,r 31,94,b 97,94,g"),
    6: (54, "31,34,g 64,34,g 97,34,g 31,94,b 64,94,b 97,94,b"),
    7: (37, "64,23,r 31,64,g 64,64,b 97,64,g 31,105,g 64,105,b 97,105,g"),
    8: (52, "24,33,g 50,35,g,24 78,35,g,-24 104,33,g 24,95,b 50,93,b,-24 78,93,b,24 104,95,b"),
    9: (37, "31,23,g 64,23,r 97,23,b 31,64,g 64,64,r 97,64,b 31,105,g 64,105,r 97,105,b"),
}
BIRD = (
    f'<path d="M58 80 20 112M60 84 36 121M54 74 17 95" stroke="{BLUE}" stroke-width="9" stroke-linecap="round"/>'
    f'<path d="M74 88v24m-9 0h20M86 84l8 22h10" fill="none" stroke="{RED}" stroke-width="5" stroke-linecap="round"/>'
    f'<path d="m96 28 19 8-18 8zM78 20 64 6l14 3 6-6 4 16z" fill="{RED}"/>'
    f'<path d="M82 16c12 0 19 9 18 22 8 34-16 60-62 48 8-22 22-28 25-48 1-14 8-22 19-22z" fill="{GREEN}"/>'
    f'<path d="M82 54c2 16-12 24-30 23" fill="none" stroke="{PAPER}" stroke-width="4" stroke-linecap="round"/>'
    f'<circle cx="85" cy="32" r="5" fill="{PAPER}"/>'
)


class Lettering:
    """Characters of one font as SVG outlines."""

    def __init__(self, font: TTFont) -> None:
        self.glyphs = font.getGlyphSet()
        self.names = font.getBestCmap()
        self.em = font["head"].unitsPerEm

    def draw(self, character: str, x: float, y: float, size: float, colour: str, stretch: float = 1) -> str:
        """The character with the middle of its ink at (x, y)."""
        glyph = self.glyphs[self.names[ord(character)]]
        bounds = BoundsPen(self.glyphs)
        glyph.draw(bounds)
        left, bottom, right, top = bounds.bounds
        tall, wide = size / self.em, stretch * size / self.em
        pen = SVGPathPen(self.glyphs, ntos=lambda number: f"{round(number, 1):g}")
        glyph.draw(TransformPen(pen, (wide, 0, 0, -tall, x - wide * (left + right) / 2, y + tall * (bottom + top) / 2)))
        # The stroke thickens the thin horizontals of a Song typeface, which vanish on a small tile.
        paint = f'fill="{colour}" stroke="{colour}" stroke-width="1.6" stroke-linejoin="round"'
        return f'<path d="{pen.getCommands()}" {paint}/>'


def dot(x: str, y: str, radius: float, colour: str) -> str:
    return (
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'
        f'<circle cx="{x}" cy="{y}" r="{radius * 0.48:.1f}" fill="none" stroke="{PAPER}" '
        f'stroke-width="{radius * 0.2:.1f}"/>'
    )


def dots(count: int) -> str:
    if count == 1:
        return (
            f'<circle cx="64" cy="64" r="49" fill="{GREEN}"/><circle cx="64" cy="64" r="30" fill="{PAPER}"/>'
            f'<circle cx="64" cy="64" r="39.5" fill="none" stroke="{PAPER}" stroke-width="8" stroke-linecap="round" '
            f'stroke-dasharray="0 15.51"/>{dot("64", "64", 24, RED)}'
        )
    radius, places = DOTS[count]
    return "".join(dot(x, y, radius, COLOURS[colour]) for x, y, colour in (p.split(",") for p in places.split()))


def stick(length: int, x: str, y: str, colour: str, tilt: str = "0") -> str:
    end = length / 2 - 3.5
    return (
        f'<g transform="translate({x} {y}) rotate({tilt})" stroke="{COLOURS[colour]}" stroke-linecap="round">'
        f'<path d="M0 {-end}V{end}" stroke-width="13" stroke-linecap="butt"/>'
        f'<path d="M-6 {-end}H6M-6 0H6M-6 {end}H6" stroke-width="7"/>'
        f'<path d="M0 {3 - end}V-4M0 4V{end - 3}" stroke="{PAPER}" stroke-width="2.5"/></g>'
    )


def bamboos(count: int) -> str:
    if count == 1:
        return BIRD
    length, places = BAMBOOS[count]
    return "".join(stick(length, *place.split(",")) for place in places.split())


def blossom(colour: str) -> str:
    """The outline of five petals, with room for a character."""
    corners = ("87.5 35.6", "102 80.4", "64 108", "26 80.4", "40.5 35.6")
    outline = f"M{corners[-1]}" + "".join(f"A23.7 23.7 0 1 1 {corner}" for corner in corners) + "z"
    return f'<path d="{outline}" fill="{PAPER}" stroke="{colour}" stroke-width="8" stroke-linejoin="round"/>'


def mahjong_faces(lettering: Lettering) -> list[Face]:
    """Every face, the most distinct ones first."""
    draw = lettering.draw
    faces = {}

    def add(code_point: int, english: str, chinese: str, body: str) -> None:
        faces[chinese] = (english.replace(" ", "-"), chr(code_point), english, chinese, body)

    for index, (number, numeral) in enumerate(zip(NUMBERS, NUMERALS, strict=True)):
        myriad = draw(numeral, 64, 30, 56, INK, 1.3) + draw("萬", 64, 93, 66, RED, 1.2)
        add(0x1F007 + index, f"{number} of characters", f"{numeral}万", myriad)
        add(0x1F010 + index, f"{number} of bamboos", f"{numeral}条", bamboos(index + 1))
        add(0x1F019 + index, f"{number} of dots", f"{numeral}筒", dots(index + 1))

    for index, wind in enumerate(("east", "south", "west", "north")):
        add(0x1F000 + index, f"{wind} wind", "东南西北"[index] + "风", draw("東南西北"[index], 64, 64, 108, INK, 0.92))
    add(0x1F004, "red dragon", "红中", draw("中", 64, 64, 120, RED, 0.92))
    add(0x1F005, "green dragon", "发财", draw("發", 64, 64, 108, GREEN, 0.92))
    frame = '<rect x="24" y="12" width="80" height="104" rx="8" stroke-width="10"/>'
    frame += '<path d="M50 29h28l10 10v50L78 99H50L40 89V39z" stroke-width="5"/>'
    add(0x1F006, "white dragon", "白板", f'<g fill="none" stroke="{BLUE}">{frame}</g>')

    # Any flower may match any flower and any season any season, so each group shares a plaque. The two plaques
    # differ in outline, and one is light where the other is dark.
    flowers = (("plum", "梅", PLUM), ("orchid", "兰", PURPLE), ("bamboo", "竹", GREEN), ("chrysanthemum", "菊", OCHRE))
    for index, (english, chinese, colour) in enumerate(flowers):
        add(0x1F022 + index, english, chinese, blossom(colour) + draw(chinese, 64, 67, 64, INK))
    seasons = (("spring", "春", GREEN), ("summer", "夏", RED), ("autumn", "秋", OCHRE), ("winter", "冬", TEAL))
    for index, (english, chinese, colour) in enumerate(seasons):
        block = f'<rect x="14" y="10" width="100" height="108" rx="5" fill="{colour}"/>'
        add(0x1F026 + index, english, chinese, block + draw(chinese, 64, 64, 82, PAPER))

    order = (
        "红中 一筒 一条 东风 发财 二筒 三条 白板 一万 五筒 梅 北风 八条 三筒 五万 冬 二条 九筒 南风 八万 五条 "
        "四筒 秋 西风 七万 六条 七筒 春 四万 四条 六筒 兰 九万 九条 八筒 夏 六万 七条 菊 三万 竹 二万"
    )
    return [faces[name] for name in order.split()]
