"""The HTTP server: the agent API, the browser pages and the leaderboard."""
