"""The games that come with Riverjump."""

import ai  # noqa: F401  (which keeps the old imports of what has moved)
