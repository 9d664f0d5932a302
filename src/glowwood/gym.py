"""Import this to register `glowwood/Glowmarch-v1` and `glowwood/Tentwood-v1` with Gymnasium."""

from typing import TYPE_CHECKING, Any

from glowwood.system.extras import needs

with needs("rl"):
    import gymnasium

    from glowwood.agents.gym.env import LadderEnv
    from glowwood.agents.gym.policies import PolicyAgent
    from glowwood.agents.gym.registration import register_envs
    from glowwood.agents.gym.sampling import sample_legal
    from glowwood.agents.gym.scaling import ScaleObservation, ScaleVectorObservation

if TYPE_CHECKING:
    from stable_baselines3.common.vec_env import VecEnv

__all__ = [
    "LadderEnv",
    "PolicyAgent",
    "ScaleObservation",
    "ScaleVectorObservation",
    "sample_legal",
    "to_sb3",
]

register_envs()


def to_sb3(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> "VecEnv":
    """A vector env as Stable-Baselines3 takes it, with action masks and episode statistics."""
    with needs("train"):
        from stable_baselines3.common.vec_env import VecMonitor

        from glowwood.agents.gym.sb3 import BatchedVecEnv
    return VecMonitor(BatchedVecEnv(envs))
