"""Bots, evaluation, and adapters for the tools that train and test agents."""
