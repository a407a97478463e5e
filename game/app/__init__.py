"""The running arcade: how it is put together, and its loop."""
