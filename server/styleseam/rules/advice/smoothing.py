"""The suggestion that goes with a habit: contracting or expanding, toward the rest of the document."""

from styleseam.prose.editable import edit_of
from styleseam.rules.advice.features import CONTRACTIONS, FULL_FORMS
from styleseam.rules.advice.tally import Tally
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

_MOSTLY = 0.75


def contraction_fix(source: str, here: Tally, there: Tally) -> Fix | None:
    """Offered only where the other text keeps to one form, and is no mere preface to the passage."""
    if 2 * there.words < here.words:
        return None
    short, full = there.counts[CONTRACTIONS], there.counts[FULL_FORMS]
    if short <= (1 - _MOSTLY) * (short + full) and short / there.words < here.counts[CONTRACTIONS] / here.words:
        feature, title = CONTRACTIONS, "Write the contractions in full, as the rest does"
    elif short > 1 and short >= _MOSTLY * (short + full):
        feature, title = FULL_FORMS, "Use contractions, as the rest does"
    else:
        return None
    curly = sum("’" in paragraph.text[slice(*span)] for paragraph, span in there.occurrences(CONTRACTIONS))
    apostrophe = "’" if 2 * curly > short else "'"
    edits = [
        edit_of(source, paragraph, *span, text.replace("'", apostrophe))
        for paragraph, (span, text) in here.rewrites(feature)
    ]
    return suggestion(title, *edits)
