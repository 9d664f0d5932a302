"""Reasoning on whole boards at once: what grades the ladder and drives the search."""
