"""Scoring an agent on many episodes: the work behind `glowwood eval` and `glowwood compare`."""
