"""Scoring an agent across seeds: the work behind `glowwood eval` and `glowwood compare`."""
