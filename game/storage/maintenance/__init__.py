"""Keeps the library's file usable: builds and upgrades its tables, and recovers from damage."""
