"""The alpha-beta search that serves every compiled game, with a file for each idea."""
