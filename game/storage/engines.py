"""An engine of a person's own, as the settings keep it."""

import re
from dataclasses import asdict, dataclass, field, fields


@dataclass(frozen=True)
class SavedEngine:
    name: str  # no two have the same; a stored game knows its engine by this alone
    game: str
    variant: str
    program: str
    arguments: str = ""
    options: dict[str, str] = field(default_factory=dict, hash=False)  # by the engine's names

    @property
    def chosen(self) -> tuple[tuple[str, str], ...]:
        """The options as text, for a person may have typed 256 or true into the file."""
        return tuple((name, str(value)) for name, value in self.options.items())

    @property
    def command(self) -> tuple[str, ...]:
        """No shell reads this: only double quotes are special, and keep words together."""
        words = re.findall(r'(?:"[^"]*"?|[^\s"])+', self.arguments)
        return self.program, *(word.replace('"', "") for word in words)

    def stored(self) -> dict[str, object]:
        """With no options it has no such key, so an earlier Riverjump can still read it."""
        return {name: value for name, value in asdict(self).items() if value != {}}


def is_engine(stored: object) -> bool:
    """Whether a value from the settings file can be made a `SavedEngine`."""
    names = {each.name for each in fields(SavedEngine)}
    if not isinstance(stored, dict):
        return False
    options = stored.get("options", {})
    return (
        names - {"arguments", "options"} <= stored.keys() <= names
        and all(isinstance(value, str) for name, value in stored.items() if name != "options")
        and bool(stored["name"])
        and isinstance(options, dict)
        and all(isinstance(value, str | int | float) for value in options.values())
    )
