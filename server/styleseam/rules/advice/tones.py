"""Words that set a tone. Each is too rare to count alone, so they are counted together."""

from styleseam.rules.advice.features import Feature

_TONES = {
    "formal words": """
        accordingly aforementioned aforesaid albeit ascertain ascertained commence commenced commences commencing
        consequently constitute constitutes construed deem deemed foregoing forthwith furthermore hence henceforth
        hereafter hereby herein hereinafter hereof hereunder hitherto inasmuch insofar irrespective moreover
        necessitate necessitated necessitates nevertheless nonetheless notwithstanding pertain pertaining pertains
        principally pursuant requisite solely subsequently thereafter thereby therefore therefrom therein thereof
        thereto thereupon thus undertake undertaken undertook upon whereas whereby wherein whereupon whilst
    """,
    "conversational words": """
        alright anyhow anyway anyways basically btw bunch cool dunno folks gonna gotta guys hey hmm honestly huh imho
        imo kinda lol nah neat nope oh ok okay oops pretty sorta stuff tons totally ugh wanna whoa wow yeah yep
    """,
    "enthusiastic words": """
        amazing awesome beautiful beautifully blazing blazingly breeze brilliant delight delighted delightful
        effortless effortlessly enjoy excited exciting fabulous fantastic incredible incredibly instantly love loved
        powerful revolutionary seamless seamlessly stunning supercharge superb thrilled ultimate unleash wonderful
    """,
    "cautious words": """
        apparently arguably conceivably likely maybe might perhaps plausibly possibly presumably probably seem seemed
        seemingly seems somewhat suppose suspect tentatively
    """,
    "notes to self": "fixme tbc tbd todo wip",
}

TONE_OF = {word: Feature("tone", name) for name, words in _TONES.items() for word in words.split()}
