import pytest

from tests.game.scenes.driver import Sitting


@pytest.fixture
def sit():
    """Launches the arcade. A second call quits the first, as a restart does."""
    running = []

    def launch(*arguments, **options):
        while running:
            running.pop().close()
        running.append(Sitting(*arguments, **options))
        return running[-1]

    yield launch
    for sitting in running:
        sitting.close()
