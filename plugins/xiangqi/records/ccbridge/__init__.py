"""The files of CCBridge, a program for keeping games and books of xiangqi."""
