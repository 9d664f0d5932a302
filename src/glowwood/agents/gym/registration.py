"""The environments' entries in Gymnasium's registry."""

import gymnasium

NAMES = ("Glowmarch", "Tentwood")


def register_envs() -> None:
    for name in NAMES:
        gymnasium.register(
            f"glowwood/{name}-v1",
            entry_point=f"{__package__}.{name.lower()}:{name}Env",
            vector_entry_point=f"{__package__}.vector.{name.lower()}:{name}VectorEnv",
            # A wrapper would hide `action_masks`, and the envs keep order for themselves.
            order_enforce=False,
            disable_env_checker=True,
        )
