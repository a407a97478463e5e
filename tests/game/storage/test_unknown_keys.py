"""What a later version, or a person, has added to a file is still there after a save."""

import json

from game.storage.progress import ProgressFile
from game.storage.reviews import Reviews
from game.storage.settings import SettingsFile
from tests.game.trees import record_of


def edit(path, change):
    stored = json.loads(path.read_text("utf-8"))
    change(stored)
    path.write_text(json.dumps(stored))
    return stored


def test_progress_keeps_them_at_every_depth(home):
    def extend(stored):
        stored["medals"] = {"first": [1, {"on": "Monday"}]}
        stored["rules"]["a/b"]["stars"] = {"pond": 3}
        stored["rules"]["c/d"] = stored["rules"]["a/b"] | {"lessons": [], "streak": 4}

    file, path = ProgressFile(home), home / "progress.json"
    file.change("a", "b", lambda progress: progress.lessons.append("one"))
    expected = edit(path, extend)
    file.change("a", "b", lambda progress: progress.lessons.append("two"))
    expected["rules"]["a/b"]["lessons"].append("two")
    assert (json.loads(path.read_text()), file.take_notices()) == (expected, [])


def test_settings_keep_them_at_every_depth(home):
    def extend(stored):
        stored["profiles"] = [{"name": "North"}]
        stored["engines"][0]["colour"] = {"red": 1}

    engine, path = (
        {"name": "E", "game": "a", "variant": "b", "program": "e"},
        home / "settings.json",
    )
    SettingsFile(home).change(engines=[engine])
    expected = edit(path, extend)
    file = SettingsFile(home)
    assert file.current.engines == [engine]
    file.change(volume=5)
    file.change(engines=[engine | {"program": "f"}])
    expected["volume"], expected["engines"][0]["program"] = 5, "f"
    assert (json.loads(path.read_text()), file.take_notices()) == (expected, [])


def test_a_review_keeps_them(home):
    reviews = Reviews(home)
    reviews.store(record_of(), [None], done=False)
    (path,) = home.glob("reviews/*")
    expected = edit(path, lambda stored: stored.update(engine={"name": "E"}))
    reviews.store(record_of(), [None], done=True)
    assert json.loads(path.read_text()) == expected | {"done": True}
