import pytest
from hypothesis import HealthCheck, settings
from litestar.testing import TestClient

from glowwood.games import GAMES
from glowwood.server.app import create_app
from tests.serving import serve

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GLOWWOOD_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    with TestClient(create_app(tmp_path_factory.mktemp("data"))) as client:
        yield client


@pytest.fixture(scope="session")
def server():
    with serve() as running:
        yield running.url
