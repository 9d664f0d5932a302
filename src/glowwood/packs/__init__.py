"""Packs: finding, making and checking them, and keeping them out of training."""
