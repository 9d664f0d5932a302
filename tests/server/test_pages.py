"""The manual's pages, and the headers on every page."""

import pytest

PAGES = ["/", "/play/glowmarch", "/play/tentwood", "/replay", "/leaderboard", "/docs/api"]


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
