"""Tentwood's arrays, envs and kernels."""

from glowwood.agents.gym.tentwood.env import TentwoodEnv

__all__ = ["TentwoodEnv"]
