"""What Typst's functions, and those of its common packages, do to the prose."""

import re

from styleseam.prose.word_sets import word_set

UNSEEN = word_set(
    """comment counter footnote hide index index-main label margin-note marginnote metadata pause place sidenote
    speaker-note state todo"""
)
"""Neither they nor their arguments are part of the sentence."""
SPACES = word_set("h linebreak")
BREAKS = word_set("colbreak line pagebreak parbreak v")
"""They end a paragraph."""
WORDS = re.compile(r"cite\w*|ref|raw|gls\w*|acr\w*|ac[slf]?p?|qty|num|unit|image|kbd|numbering")
"""Within a sentence they count as one neutral word, with their arguments."""
FIGURES = re.compile(
    r"""(?:.*[._-])?(?:figure|table[xm]?|grid|canvas|diagram|bibliography|outline|equation|algorithm|algo|pseudocode
    |(?:source)?code(?:block)?|listing|example-code|(?:block|pull)-?quote|epigraph|subpar)(?:[._-].*)?""",
    re.VERBOSE,
)
"""They are passed over whole."""
EMPHASES = word_set("emph highlight link lower overline smallcaps strike strong sub super text underline upper")
"""They change only the look of their words."""
HEADINGS = word_set("heading title")
LISTS = word_set("enum list")
PROSE_ARGUMENTS = word_set("abstract body")
"""The named arguments that hold prose. The others hold titles, captions and the like."""
