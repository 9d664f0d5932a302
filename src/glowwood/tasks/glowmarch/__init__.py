"""The two tasks on caverns."""
