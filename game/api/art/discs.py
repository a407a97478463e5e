"""Turned discs: a lathe's profile, lit from the upper left, with a figure cut into the top."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame

from game.api.art.pixels import Field, centred_grid, rgb, smoothstep, to_surface
from game.api.art.wood import grain
from game.api.view import Material, PieceArt

LIGHT = (-0.36, -0.56, 0.746)  # toward the lamp
GLINT = (-0.193, -0.3, 0.934)  # halfway between the lamp and the eye
BEVEL = 0.2  # of the radius
PAINTED_GROOVE, BARE_GROOVE = 0.03, 0.05  # their widths, likewise


@dataclass(frozen=True)
class Disc:
    material: Material
    grooves: tuple[float, ...] = ()  # their radii, as shares of the disc's
    paint: str | None = None  # fills the grooves
    gloss: float = 0.3
    thickness: float = 0.16  # of the radius, as seen from above and a little in front
    outline: str | None = None  # for high contrast


def paint_disc(
    disc: Disc, diameter: int, figure: Field | None = None, ink: str = "#000000", stack: int = 1
) -> PieceArt:
    """A stack of discs. `figure` is the cover of what is cut into the top one."""
    single = _turn(disc, diameter)
    wall = diameter / 2 * disc.thickness
    step = round(wall * 1.35)
    spare = step * (stack - 1)
    body = pygame.Surface((single.width, single.height + 2 * spare), pygame.SRCALPHA)
    sink = spare // 4  # a stack stands a little forward, so as not to hide the point behind it
    for level in range(stack):
        body.blit(single, (0, spare + sink - level * step))
    face = None if figure is None else _engrave(figure, ink, max(1, round(diameter / 70)))
    return PieceArt(body, face, wall / 2 + spare - sink)


def _slope(disc: Disc, reach: Field, radius: float) -> tuple[Field, Field]:
    """How steeply the top falls outward at each `reach` from its centre, and what is groove."""
    rim = np.clip((reach - (1 - BEVEL)) / BEVEL, 0, 0.985)
    slope = 0.62 * rim / np.sqrt(1 - rim * rim) + 0.1 * reach
    cut = np.zeros_like(reach)
    width = max(PAINTED_GROOVE, 0.9 / radius) if disc.paint else max(BARE_GROOVE, 1.5 / radius)
    # A groove that is too fine for the pixels is cut wider and shallower, or it would sparkle.
    strength = 1 if disc.paint else 0.9 * BARE_GROOVE / width
    for groove in disc.grooves:
        across = (reach - groove) / width
        depth = np.exp(-across * across) * strength
        slope -= (0.7 if disc.paint else 1.5) * across * depth
        cut += depth
    return slope, cut


@lru_cache(maxsize=48)
def _turn(disc: Disc, diameter: int) -> pygame.Surface:
    radius = diameter / 2
    wall = radius * disc.thickness
    x, y = centred_grid(diameter + 2, 2 * math.ceil(radius + wall / 2) + 2)
    top_y = y + wall / 2
    distance = np.maximum(np.hypot(x, top_y), 1e-3)
    slope, cut = _slope(disc, distance / radius, radius)

    length = np.sqrt(1 + slope * slope)
    outward = (x / distance * slope / length, top_y / distance * slope / length, 1 / length)
    diffuse = np.clip(sum(n * k for n, k in zip(outward, LIGHT, strict=True)), 0, 1)
    glint = np.clip(sum(n * k for n, k in zip(outward, GLINT, strict=True)), 0, 1) ** 26

    veins = grain(x[0] / diameter * 1.4 + 3, y[:, 0] / diameter * 1.4 + 3, disc.material, seed=5)
    pale, dark = rgb(disc.material.colour), rgb(disc.material.vein)
    wood = pale + (dark - pale) * np.clip(veins, 0, 1)[..., None]
    top = wood * (1 - 0.2 * cut)[..., None]
    if disc.paint:
        top += (rgb(disc.paint) - top) * smoothstep(0.45, 0.8, cut)[..., None]
    top = top * (0.56 + 0.58 * diffuse)[..., None] + (255 * disc.gloss * glint)[..., None]

    side = wood * (0.52 - 0.16 * x / radius)[..., None]
    colour = side + (top - side) * np.clip(radius + 0.5 - distance, 0, 1)[..., None]
    from_axis = np.hypot(x, y - np.clip(y, -wall / 2, wall / 2))
    if disc.outline:
        edge = np.clip(from_axis - radius + max(1.5, radius * 0.075) + 0.5, 0, 1)
        colour += (rgb(disc.outline) - colour) * edge[..., None]
    return to_surface(colour, radius + 0.5 - from_axis)


def _engrave(figure: Field, ink: str, depth: int) -> pygame.Surface:
    """Paint in a cut: its upper wall lies in shadow, and its lower lip catches the light."""
    cut = np.pad(figure, depth + 1)
    shifted = np.roll(cut, (depth, (depth + 1) // 2), (0, 1))
    shadow = np.clip(cut - shifted, 0, 1)
    lip = np.clip(shifted - cut, 0, 1) * 0.42
    cover = np.maximum(cut + lip, 1e-4)
    paint = rgb(ink) * ((1 - 0.45 * shadow) * cut)[..., None]
    return to_surface((paint + 255 * lip[..., None]) / cover[..., None], cover)
