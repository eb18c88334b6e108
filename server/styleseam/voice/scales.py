"""The scales on which a voice is described, and the jobs that a paragraph can do."""

PHRASES = {
    "polish": ("rougher", "more polished"),
    "formality": ("more casual", "more formal"),
    "density": ("plainer", "denser"),
    "presence": ("less personal", "more personal"),
    "promotion": ("more sober", "more promotional"),
    "wordiness": ("terser", "wordier"),
    "tentativeness": ("more settled", "more like a draft"),
}
"""For each scale, how to say that a text is lower on it, and higher."""
SCALES = tuple(PHRASES)
HIGHEST = 9
"""Each scale runs from 0 to this."""
DECIMALS = 1

JOBS = ("explains", "steps", "reference", "narrates", "boilerplate", "not-prose")


def shown(value: float) -> float:
    """A value of a scale as users see it."""
    return round(min(max(value, 0.0), float(HIGHEST)), DECIMALS)
