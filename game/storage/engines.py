"""An engine of a person's own, as the settings keep it."""

import re
from dataclasses import dataclass, fields


@dataclass(frozen=True)
class SavedEngine:
    name: str  # no two have the same; a stored game knows its engine by this alone
    game: str
    variant: str
    program: str
    arguments: str = ""

    @property
    def command(self) -> tuple[str, ...]:
        """No shell reads this: only double quotes are special, and keep words together."""
        words = re.findall(r'(?:"[^"]*"?|[^\s"])+', self.arguments)
        return self.program, *(word.replace('"', "") for word in words)


def is_engine(stored: object) -> bool:
    """Whether a value from the settings file can be made a `SavedEngine`."""
    names = {each.name for each in fields(SavedEngine)}
    return (
        isinstance(stored, dict)
        and names - {"arguments"} <= stored.keys() <= names
        and all(isinstance(value, str) for value in stored.values())
        and bool(stored["name"])
    )
