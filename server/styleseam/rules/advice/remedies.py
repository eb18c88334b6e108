"""What to do about a difference or a habit. None asks a writer to match the other text by writing worse."""

from styleseam.rules.advice import features
from styleseam.rules.advice.diagnosis import CLIPPED, ROUGH, other_is_rough
from styleseam.rules.advice.features import Feature
from styleseam.rules.findings import Difference, Habit

CAUTION = (
    "Make only the edits that read at least as well. Keep every fact, name and label, and what is certain, planned or"
    " only wished for. Leave the wording of a requirement, and of a set form such as a user story or a licence. If the"
    " change of voice is meant, mark it with a `styleseam: ignore` comment."
)
FOR_SMALL_HABITS = "Read the typical paragraph, and put the sentences below as it would put them."

_PROOFREAD_THE_OTHER = "Keep its polish, and proofread the other text."
_REMEDIES = {
    "rougher": "Proofread it for articles, agreement, word order and spelling.",
    "more polished": "Keep its polish. Cut any stock phrase, and any that only announces a point.",
    "more casual": "Replace the chatty words and asides with plain statements.",
    "more formal": "Use the everyday word for each formal one, and say who does what.",
    "plainer": "Keep it plain. Join sentences only where they read as choppy.",
    "denser": "Split the long sentences, and turn abstract nouns back into verbs.",
    "less personal": "Where a passive hides who acts, name them as the other text would. Never change who does what.",
    "more personal": "Leave out the writer's feelings and asides, but keep what is wanted or advised.",
    "more sober": "Add no praise. Tone the other text down.",
    "more promotional": "Cut the praise, and say what the thing does.",
    "terser": "Write the notes out as whole sentences, and add no filler.",
    "wordier": "Cut the filler, and say each thing once. Keep the words that link one point to the next.",
    "more settled": "Keep it as it is, and settle the open questions of the other text.",
    "more like a draft": "Take out the notes to self. State what is decided, and say plainly what is still open.",
}
# A passage that has not passed this value has no slang, ceremony, feelings or notes to take out.
_MILD = {
    "rougher": (ROUGH, "Mend any slips, and untangle each sentence that has to be read twice."),
    "more casual": (3.4, "Drop any fillers and chatty words. Keep it direct, and add no passives."),
    "more formal": (6.0, "Use the everyday word where it is as exact, and say who does what. Do not make it chatty."),
    "more personal": (3.0, 'For "I" or "we", give the instruction or name the thing that acts. Add no passives.'),
    "terser": (CLIPPED, "Keep it brief. Put back only the words that a sentence needs to be whole."),
}

_NAME_THE_ACTOR = "Where the sentence is not about the writer, give the instruction or name the thing that acts."
_OF_PERSONS = {
    "first person singular": _NAME_THE_ACTOR,
    "first person plural": _NAME_THE_ACTOR,
    "second person": 'Where "you can run" only means "run", say that. Keep the rest, since a passive would be worse.',
}
_OF_MORE = {
    **{feature: _OF_PERSONS[person.name] for person, group in features.WITH_PRONOUNS.items() for feature in group},
    features.SENTENCES: "Join two only where they make one point. Add no words to lengthen them.",
    features.PASSIVES: "Say who acts, where that is known and matters.",
    features.LONG_WORDS: "Use a shorter word where it means the same. Keep the terms of the subject.",
    features.ABSTRACT_NOUNS: "Use the verb where there is one. Keep the terms of the subject.",
    features.FRAGMENTS: "Complete those in running text. Labels and items of a list may stay.",
    **{
        features.function_word(word): "Keep each one that says how sure or how binding a statement is."
        for word in ("must", "shall", "should", "would", "could", "might")
    },
}
_OF_FEWER = {
    features.SENTENCES: "Split those that make more than one point.",
    features.ARTICLES: 'Put in "a" or "the" where one is missing.',
}


def remedy(difference: Difference) -> str:
    """What to do about a difference, in one sentence or two."""
    if other_is_rough([difference]):
        return _PROOFREAD_THE_OTHER
    if difference.phrase in _MILD:
        limit, mild = _MILD[difference.phrase]
        is_past_limit = difference.here >= limit if difference.here > difference.other else difference.here < limit
        if not is_past_limit:
            return mild
    return _REMEDIES[difference.phrase]


def remedy_of_habit(habit: Habit) -> str:
    """How far to go, for a habit that could be overdone. It is empty for any other."""
    remedies = _OF_MORE if habit.is_more else _OF_FEWER
    return remedies.get(Feature(habit.kind, habit.name), "")
