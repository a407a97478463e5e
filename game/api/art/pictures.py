"""Reads a plugin's own pictures from files."""

from pathlib import Path

import pygame

from game.api.errors import PluginError
from game.api.text import Text


def load_picture(file: Path, size: tuple[int, int], *, stretch: bool = False) -> pygame.Surface:
    """A PNG, JPEG or SVG file, as large as fits in `size`. Raises `PluginError`."""
    try:
        if file.suffix.lower() == ".svg":
            read = pygame.image.load_sized_svg(file, size)
        else:
            read = pygame.image.load(file)
    except (OSError, pygame.error) as error:
        failure = Text("{name} cannot be loaded: {cause}", name=file.name, cause=str(error))
        raise PluginError(failure) from error
    picture = pygame.Surface(read.get_size(), pygame.SRCALPHA)  # any depth becomes 32 bits
    picture.blit(read, (0, 0))
    fitted = picture.get_rect().fit((0, 0), size).size
    return pygame.transform.smoothscale(picture, size if stretch else fitted)
