"""Chinese checkers: up to six seats, and an end that ranks them."""

from plugins.chinese_checkers.rules import ChineseCheckers

GAME = ChineseCheckers()
