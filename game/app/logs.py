"""The one log file, which the screen and the AI process share."""

import logging
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_NAME = "riverjump.log"
MAX_BYTES = 1_000_000
OLD_LOGS = 2


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A full disk costs the record, and is no reason for a traceback."""

    def close(self) -> None:
        try:
            super().close()
        except OSError:
            logging.Handler.close(self)


def open_log(folder: Path) -> logging.Handler:
    """A handler for the rotating log in `folder`, or one that drops all if it is unwritable."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = _LogFile(
            folder / LOG_NAME,
            maxBytes=MAX_BYTES,
            backupCount=OLD_LOGS,
            encoding="utf-8",
            errors="backslashreplace",
        )
    except OSError:
        return logging.NullHandler()
    handler.setFormatter(
        logging.Formatter("%(asctime)s %(levelname)s %(process)d %(name)s: %(message)s")
    )
    return handler
