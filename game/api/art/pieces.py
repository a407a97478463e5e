"""Paints the ready-made kinds of piece."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pygame

from game.api.art.discs import GLINT, LIGHT, Disc, paint_disc
from game.api.art.lettering import text_cover
from game.api.art.pictures import load_picture
from game.api.art.pixels import centred_grid, cover_of, draw_svg, rgb, to_surface
from game.api.values import Side
from game.api.view import Material, PieceArt

if TYPE_CHECKING:
    from game.api.simple.kinds import Token
    from game.api.simple.view import LayoutView

GROOVES = (0.72, 0.52, 0.32)
DOME = 0.8  # how steeply a stone falls away at its rim; 1 would be a ball


def _is_dark(paint: str) -> bool:
    return pygame.Color(paint).grayscale().r < 128


def _opposite(paint: str) -> str:
    return "#ffffff" if _is_dark(paint) else "#000000"


def paint_token(token: "Token", view: "LayoutView", side: Side, diameter: int) -> PieceArt:
    paint, figure = view.colour(side).paint, None
    if token.picture:
        size = max(1, round(diameter * 0.58))
        figure = cover_of(draw_svg(token.picture, (size, size), size / 100))
    elif token.letter:
        figure = text_cover(token.letter, diameter * (0.5 if len(token.letter) == 1 else 0.36), 680)
    grooves = GROOVES[: token.grooves if figure is None else min(token.grooves, 1)]
    if view.theme.high_contrast:
        ink = _opposite(paint)
        disc = Disc(Material(paint, paint), grooves, gloss=0.2, outline=ink)
    else:
        ink = "#f3d58f" if _is_dark(paint) else "#4a2c16"
        vein = pygame.Color(paint).lerp("#2a1505", 0.3 if _is_dark(paint) else 0.14).hex[:7]
        disc = Disc(Material(paint, vein), grooves, gloss=0.3 if _is_dark(paint) else 0.1)
    return paint_disc(disc, diameter, figure, ink, token.stack)


def paint_picture(file: Path, side: Side, diameter: int) -> PieceArt:
    own = file.with_name(file.name.replace("{side}", side.word))
    return PieceArt(load_picture(own, (diameter, diameter)))


def paint_stone(view: "LayoutView", side: Side, diameter: int) -> PieceArt:
    paint, radius = view.colour(side).paint, diameter / 2
    x, y = centred_grid(diameter + 2, diameter + 2)
    distance = np.hypot(x, y)
    across, down = (DOME * each / np.maximum(distance, radius) for each in (x, y))
    normal = (across, down, np.sqrt(1 - across * across - down * down))
    diffuse = np.clip(sum(n * k for n, k in zip(normal, LIGHT, strict=True)), 0, 1)
    glint = np.clip(sum(n * k for n, k in zip(normal, GLINT, strict=True)), 0, 1)
    shine = 46 * glint**14 + 70 * glint**110
    colour = rgb(paint) * (0.5 + 0.5 * diffuse)[..., None] + shine[..., None]
    if view.theme.high_contrast:
        rim = np.clip(distance - radius + max(1.5, radius * 0.1) + 0.5, 0, 1)
        colour += (rgb(_opposite(paint)) - colour) * rim[..., None]
    return PieceArt(to_surface(colour, radius + 0.5 - distance))
