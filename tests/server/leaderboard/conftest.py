from contextlib import nullcontext
from datetime import date

import pytest
from litestar.testing import TestClient

from glowwood.server import today, workers
from glowwood.server.app import create_app


@pytest.fixture
def set_today(monkeypatch):
    return lambda text: monkeypatch.setattr(today, "today", lambda: date.fromisoformat(text))


@pytest.fixture
def fresh_client(tmp_path, monkeypatch):
    """A server with an empty data folder. It does its slow work in place, to start no pool."""

    async def in_place(request, function, *args, lane=None):
        return function(*args)

    monkeypatch.setattr(workers, "offload", in_place)
    monkeypatch.setattr(workers, "running", nullcontext)
    with TestClient(create_app(tmp_path / "data")) as client:
        yield client
