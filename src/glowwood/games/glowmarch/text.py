"""An observation as compact text, for language models."""

from glowwood.games.glowmarch.view import Observation


def describe(seen: Observation) -> str:
    return "\n".join(
        [
            f"Stage {seen['stage']} ({seen['phase']}), score {seen['score']}, "
            f"home {seen['homed']} of {seen['need']} needed, clock {seen['clockTicks']} ticks",
            "Charges: " + ", ".join(f"{name} {n}" for name, n in seen["charges"].items()),
            ", ".join(f"{char} {name}" for char, name in seen["legend"].items()),
            *(f"{y:2} {row}" for y, row in enumerate(seen["rows"])),
            *(f"{s['ability']} sigil at ({s['x']},{s['y']})" for s in seen["sigils"]),
            *(f"{c['mode']} {c['facing']} at ({c['x']},{c['y']})" for c in seen["chalkbacks"]),
        ]
    )
