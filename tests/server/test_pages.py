"""The manual's pages, and the headers on every page."""

import pytest

from glowwood.server.folders import pages

PAGES = [*pages(), "/docs/api"]


@pytest.mark.parametrize("path", PAGES)
def test_a_page_carries_a_strict_policy(client, path):
    response = client.get(path, headers={"Accept": "text/html"})
    assert response.headers["content-type"].startswith("text/html")
    policy = response.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_rules_page_is_markdown_for_agents_and_html_for_browsers(client, game):
    assert game.spec.rules in client.get(f"/docs/api/{game.slug}").text
    assert "<table>" in client.get(f"/docs/api/{game.slug}", headers={"Accept": "text/html"}).text


def test_the_entry_page_leads_to_each_game_and_warns_of_long_ticks(client, game):
    text = client.get("/llms.txt").text
    assert f"/api/games/{game.slug}/init" in text
    assert "a long tick" in text


def test_static_files_stay_within_their_folder(client):
    assert client.get("/static/shell/theme.css").status_code == 200
    for path in ("%2e%2e/__init__.py", "..%2f__init__.py", "shell", "%00", "x" * 5000):
        assert client.get(f"/static/{path}").status_code == 404


@pytest.mark.parametrize("path", ["/", "/static/shell/theme.css"])
def test_a_file_is_compressed_and_is_not_sent_again_while_it_is_unchanged(client, path):
    first = client.get(path)
    assert first.headers["content-encoding"] == "gzip"
    again = client.get(path, headers={"if-none-match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    other = client.get("/static/shell/api.js").headers["etag"]
    assert client.get(path, headers={"if-none-match": other}).content == first.content


@pytest.mark.parametrize(
    "path", ["/nowhere", "/play/chess", "/docs/api/chess", "/static/x.js", "/ui/init"]
)
def test_a_wrong_address_gives_a_browser_a_page_and_a_program_json(client, path):
    page = client.get(path, headers={"Accept": "text/html"})
    assert (page.status_code, "<h1>No such page</h1>" in page.text) == (404, True)
    assert client.get(path).json()["message"]


def test_a_wrong_address_in_the_api_is_json_for_everyone(client):
    assert client.get("/api/games/chess/init", headers={"Accept": "text/html"}).json()["message"]
