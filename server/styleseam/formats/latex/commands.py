"""What LaTeX's common commands and environments do to the prose."""

import re


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


BARE_BREAKS = _names(
    """appendix backmatter bigskip cleardoublepage clearpage frontmatter item listoffigures listoftables mainmatter
    maketitle medskip newpage par printbibliography smallskip tableofcontents"""
)
"""They end a paragraph, and take no argument in braces."""
BREAKS = _names(
    """addbibresource address affil affiliation author bibitem bibliography bibliographystyle blockquote caption
    captionof chapter date documentclass email epigraph framesubtitle frametitle include includegraphics includepdf
    input inputminted institute keywords lstinputlisting paragraph part section subfile subparagraph subsection
    subsubsection subtitle title usepackage verbatiminput"""
)
"""They end a paragraph, and their arguments are not prose."""
HEADINGS = {
    **{"title": 1, "part": 1, "chapter": 1, "section": 2, "subsection": 3, "frametitle": 3, "subsubsection": 4},
    **{"paragraph": 5, "subparagraph": 6},
}
"""The breaks that are headings, with their levels."""
FIGURES = _names(
    "blockquote epigraph include includegraphics includepdf input inputminted lstinputlisting subfile verbatiminput"
)
"""The breaks that leave a gap in the prose."""
HIDDEN = _names(
    """addcontentsline addtocounter addtolength color colorlet definecolor deleted endnote fontsize footnote
    footnotemark footnotetext geometry glsadd graphicspath hphantom hspace hypersetup hyphenation index label lstset
    marginnote marginpar markboth markright nocite nomenclature pagenumbering pagestyle phantom selectlanguage
    setcounter setlength sidenote stepcounter thanks thispagestyle tikzset todo vphantom vspace"""
)
"""Neither they nor their arguments are part of the sentence."""
DEFINITIONS = re.compile(
    r"""(?:new|renew|provide)(?:acronym|columntype|command|counter|environment|glossaryentry|if|length|theorem)
    |[egx]?def|let|(?:Declare|New|Renew|Provide)[A-Z]\w+""",
    re.VERBOSE,
)
SWITCHES = _names(
    """added alert bf bfseries centering else em emph fbox fi footnotesize hbox hl Huge huge indent it itshape LARGE
    Large large leavevmode makeatletter makeatother MakeUppercase mbox noindent nolinebreak nopagebreak normalfont
    normalsize pagebreak pause protect raggedleft raggedright relax rm rmfamily sc scriptsize scshape selectfont sf
    sffamily sl sloppy slshape small text textbf textit textmd textnormal textrm textsc textsf textsl textsubscript
    textsuperscript textup tiny uline underline unskip upshape vfill xspace"""
)
"""They change only the look of the words after them."""
EMPHASES = _names(
    """alert bf bfseries em emph fbox hl it itshape sc scshape sf sl slshape textbf textit textsc textsf textsl uline
    underline"""
)
"""The switches that set words apart, as a title or a label."""
AFTER_FIRST_ARGUMENT = _names("colorbox foreignlanguage href hyperlink hypertarget parbox raisebox textcolor")
WORDS = re.compile(
    r"""\w*[cC]ite\w*|\w*ref|[cC]refrange|[gG]ls\w*|[aA]c[slf]?p?|acr\w+|url|nolinkurl|path|texttt|code|lstinline
    |mintinline|ensuremath|SI|si|num|qty|unit""",
    re.VERBOSE,
)
"""With their arguments, they count as one neutral word."""

LITERALS = frozenset([*"%&$#_{}~^ \t\n", "LaTeX", "TeX", "BibTeX"])
"""They stand for their own names."""
CHARACTERS = {
    **dict.fromkeys(["\\", ",", ";", ":", "quad", "qquad", "newline", "linebreak", "hfill", "space"], " "),
    **dict.fromkeys(["dots", "ldots", "textellipsis"], "…"),
    **dict(zip(["ss", "ae", "AE", "oe", "OE", "o", "O", "aa", "AA", "l", "L", "i"], "ßæÆœŒøØåÅłŁı", strict=True)),
    **{"S": "§", "P": "¶", "copyright": "©", "pounds": "£", "euro": "€", "slash": "/"},
    **{"textemdash": "—", "textendash": "–", "textquotesingle": "'", "textquotedbl": '"', "textdegree": "°"},
    **{"textquoteleft": "‘", "textquoteright": "’", "textquotedblleft": "“", "textquotedblright": "”"},
    **{"textbackslash": "\\", "textasciitilde": "~", "textasciicircum": "^", "textunderscore": "_", "textbar": "|"},
    **{"textless": "<", "textgreater": ">", "textdollar": "$", "texttrademark": "™", "textregistered": "®"},
}
ACCENTS = dict(
    zip("`'^~=u.\"rHvck", "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328", strict=True)
)
LIGATURES = {"---": "—", "--": "–", "``": '"', "''": '"', "`": "'", "~": " "}

DISPLAYS = {"[": "]", "be": "ee", "bea": "eea", "beq": "eeq", "beqa": "eeqa", "beqn": "eeqn"}
"""What opens and closes displayed maths, with the short names that papers commonly define."""
MATHS = re.compile(
    r"(?:equation|(?:fl|x)?align(?:at)?|gather|multline|eqnarray|(?:display|d)?math|subequations|IEEEeqnarray)\*?"
)
LISTS = re.compile(r"\w*(?:item|enum|list|(desc))\w*\*?")
"""Group 1 marks a list of definitions."""
NOT_PROSE = re.compile(
    r"""(?i:.*(?:verbatim|listing|code|figure|table|tabular|picture|algorithm|quot[ea]|keyword|matrix).*)
    |alltt|array|axis|comment|epigraph|filecontents\*?|forest|lst\w+|minted|python|tabbing|tabu|thebibliography|tikzcd
    |titlepage|verse|CCSXML|S(?:chunk|input|output)""",
    re.VERBOSE,
)
"""Environments that are passed over. Any other is read: lists, theorems, proofs, the abstract, boxes."""
