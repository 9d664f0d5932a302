"""Glowmarch's arrays, envs and kernels."""

from glowwood.agents.gym.glowmarch.env import GlowmarchEnv

__all__ = ["GlowmarchEnv"]
