"""What the editors, level links and the worksheet ask of the engines."""

from typing import Any

from glowwood.core.level_link import LinkedLevel
from glowwood.play.call import Call, NoArguments
from glowwood.play.editing import camps, caverns, levels

CALLS: list[Call[Any]] = [
    Call("editing/write_link", LinkedLevel, levels.write_link, "play"),
    Call("editing/read_link", levels.Link, levels.read_link, "play"),
    Call("editing/seed_level", levels.SeedLevel, levels.seed_level, "play"),
    Call("editing/write_pack", levels.Drafts, levels.write_pack, "advice"),
    Call("editing/cavern_limits", NoArguments, caverns.limits, "inline"),
    Call("editing/read_caverns", levels.Text, caverns.read, "play"),
    Call("editing/paths", caverns.Draft, caverns.paths, "play"),
    Call("editing/own_way", caverns.Draft, caverns.own_way, "advice"),
    Call("editing/proof", caverns.Draft, caverns.proof, "advice"),
    Call("editing/planned_way", caverns.Draft, caverns.planned_way, "advice"),
    Call("editing/shortcut", caverns.Draft, caverns.shortcut, "advice"),
    Call("editing/camp_limits", NoArguments, camps.limits, "inline"),
    Call("editing/read_camps", levels.Text, camps.read, "advice"),
    Call("editing/check_camp", camps.Draft, camps.check, "advice", quick=camps.check_quickly),
    Call("editing/rate_camp", camps.Draft, camps.rate, "advice"),
]
