"""Import this to register `glowwood/Glowmarch-v1` and `glowwood/Tentwood-v1` with Gymnasium."""

from glowwood.system.extras import needs

with needs("rl"):
    from glowwood.agents.gym.registration import register_envs
    from glowwood.agents.gym.sampling import sample_legal

__all__ = ["sample_legal"]

register_envs()
