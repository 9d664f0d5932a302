"""Glowmarch: guide a stream of Chalkbacks home by writing marks on cells."""
