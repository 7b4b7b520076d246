from typing import NamedTuple

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = start
    return (
        round(red + (end[0] - red) * share),
        round(green + (end[1] - green) * share),
        round(blue + (end[2] - blue) * share),
    )


def dim(colour: Colour, strength: float) -> Colour:
    return mix((0, 0, 0), colour, strength)


class Palette(NamedTuple):
    """A picture takes one or two of each list, so that a faction looks like itself but not the same."""

    skies: list[Colour]
    hulls: list[Colour]
    accents: list[Colour]
    glows: list[Colour]


PALETTES = {
    "terran": Palette(
        skies=[(235, 105, 25), (25, 90, 180), (205, 60, 40), (240, 160, 60), (20, 120, 160)],
        hulls=[(222, 226, 232), (168, 184, 204), (214, 204, 186)],
        accents=[(250, 115, 15), (240, 90, 20)],
        glows=[(255, 160, 50), (90, 185, 255)],
    ),
    "invader": Palette(
        skies=[(175, 105, 40), (20, 120, 125), (140, 45, 55), (190, 145, 70), (50, 65, 115)],
        hulls=[(196, 136, 74), (164, 108, 66), (212, 168, 96)],
        accents=[(70, 46, 40), (46, 50, 62)],
        glows=[(50, 245, 230), (80, 215, 255)],
    ),
    "organic": Palette(
        skies=[(25, 150, 80), (10, 115, 135), (125, 165, 35), (105, 40, 135), (15, 80, 120)],
        hulls=[
            (96, 196, 96),
            (64, 186, 156),
            (164, 204, 84),
            (206, 122, 156),
            (232, 190, 96),
            (120, 170, 226),
        ],
        accents=[(128, 66, 158), (236, 222, 168), (30, 104, 92)],
        glows=[(175, 255, 80), (90, 255, 200), (255, 225, 90)],
    ),
    "pirate": Palette(
        skies=[(105, 125, 150), (165, 35, 40), (55, 85, 120), (150, 125, 105), (70, 115, 120)],
        hulls=[(146, 152, 162), (118, 124, 136), (166, 160, 150)],
        accents=[(196, 40, 38), (176, 84, 44), (226, 176, 44)],
        glows=[(255, 70, 50), (255, 125, 45)],
    ),
    "neutral": Palette(
        skies=[(125, 55, 220), (205, 55, 165), (50, 70, 205), (155, 105, 235), (35, 125, 200)],
        hulls=[(226, 220, 240), (186, 178, 216), (236, 222, 196)],
        accents=[(136, 72, 226), (240, 186, 70), (50, 170, 190)],
        glows=[(225, 120, 255), (120, 205, 255)],
    ),
}
