"""Single-turn tasks for training language models: one question, and one answer to score."""

from glowwood.tasks.registry import TASKS
from glowwood.tasks.rewards import reward_function, score_answer
from glowwood.tasks.rows import Row, make_rows

__all__ = ["TASKS", "Row", "make_rows", "reward_function", "score_answer"]
