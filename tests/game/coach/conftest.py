"""One real AI process for all the coach's tests."""

import pytest

from ai.process.client import Worker


@pytest.fixture(scope="package")
def running_worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def worker(running_worker):
    yield running_worker
    running_worker.cancel()
