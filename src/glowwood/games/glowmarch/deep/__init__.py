"""Deep caverns, for packs: made to a grade, and judged by a panel of unlike players."""
