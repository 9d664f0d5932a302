"""The leaderboard: runs are played again, judged and kept."""
