"""What LaTeX's common commands and environments do to the prose."""

import re

from styleseam.prose.word_sets import word_set

BARE_BREAKS = word_set(
    """appendix backmatter bigskip cleardoublepage clearpage frame frontmatter item listoffigures listoftables
    mainmatter maketitle medskip newpage par printbibliography smallskip tableofcontents titlepage"""
)
"""They end a paragraph, and take no argument in braces."""
BREAKS = word_set(
    """addbibresource addchap addpart address addsec affil affiliation againframe author bibitem bibliography
    bibliographystyle caption captionof chapter column date dictum documentclass email epigraph framesubtitle frametitle
    include includegraphics includepdf input inputminted institute keywords lecture lstinputlisting minisec paragraph
    part section subcaption subfile subject subparagraph subsection subsubsection subtitle title usepackage
    verbatiminput"""
)
"""They end a paragraph, and their arguments are not prose."""
HEADINGS = {
    **{"title": 1, "part": 1, "chapter": 1, "section": 2, "subsection": 3, "frametitle": 3, "subsubsection": 4},
    **{"paragraph": 5, "subparagraph": 6, "addpart": 1, "addchap": 1, "addsec": 2, "minisec": 5},
}
"""The breaks that are headings, with their levels."""
FIGURES = word_set(
    "dictum epigraph include includegraphics includepdf input inputminted lstinputlisting subfile verbatiminput"
)
"""The breaks that leave a gap in the prose."""
HIDDEN = word_set(
    """addcontentsline addtocounter addtolength AtBeginSection AtBeginSubsection color colorlet comment definecolor
    deleted DIFdel endnote fontsize footnote footnotemark footnotetext framezoom geometry glsadd graphicspath hphantom
    hspace hypersetup hyphenation index label logo lstset marginnote marginpar markboth markright missingfigure nocite
    nomenclature pagenumbering pagestyle phantom selectlanguage setbeamercolor setbeamercovered setbeamerfont
    setbeamertemplate setcounter setlength sidenote stepcounter tablefootnote thanks thispagestyle tikzset titlegraphic
    todo transdissolve transduration transfade usebeamercolor usebeamerfont usecolortheme usetheme vphantom vspace"""
)
"""Neither they nor their arguments are part of the sentence."""
DEFINITIONS = re.compile(
    r"""(?:new|renew|provide)(?:acronym|columntype|command|counter|environment|glossaryentry|if|length|theorem)
    |[egx]?def|let|(?:Declare|New|Renew|Provide)[A-Z]\w+""",
    re.VERBOSE,
)
SWITCHES = word_set(
    """action added alert bf bfseries centering DIFadd DIFaddbegin DIFaddend DIFdelbegin DIFdelend else em emph fbox fi
    footnotesize hbox hl Huge huge indent invisible it itshape LARGE Large large leavevmode makeatletter makeatother
    MakeUppercase mbox mode noindent nolinebreak nopagebreak normalfont normalsize only onslide pagebreak pause protect
    raggedleft raggedright relax rm rmfamily sc scriptsize scshape selectfont sf sffamily sl sloppy slshape small
    structure text textbf textins textit textmd textnormal textrm textsc textsf textsl textsubscript textsuperscript
    textup tiny tt ttfamily uline uncover underline unskip upshape vfill visible xspace"""
)
"""They change only the look of the words after them."""
EMPHASES = word_set(
    """alert bf bfseries em emph fbox hl it itshape sc scshape sf sl slshape structure textbf textit textsc textsf
    textsl tt ttfamily uline underline"""
)
"""The switches that set words apart, as a title or a label."""
AFTER_FIRST_ARGUMENT = word_set("colorbox foreignlanguage href hyperlink hypertarget parbox raisebox textcolor")
ALTERNATIVES = word_set("alt replaced temporal texorpdfstring")
"""Their first argument is prose, and the others stand in for it elsewhere."""
QUOTES = re.compile(r"(?:enquote|say)|(foreign|hyphen)?(?:text(c)?)?quote(?<=\w{6})")
"""Their last argument is speech. Each group that matches is an argument before it: a language, a citation's key."""
BLOCK_QUOTES = re.compile(r"(?:foreign|hyphen|hybrid)?blockc?quote|(?:pull|chap|chapter)quote")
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
    **dict.fromkeys(["dots", "ldots", "textellipsis", "textelp"], "…"),
    **dict(zip(["ss", "ae", "AE", "oe", "OE", "o", "O", "aa", "AA", "l", "L", "i"], "ßæÆœŒøØåÅłŁı", strict=True)),
    **{"S": "§", "P": "¶", "copyright": "©", "pounds": "£", "euro": "€", "slash": "/"},
    **{"textemdash": "—", "textendash": "–", "textquotesingle": "'", "textquotedbl": '"', "textdegree": "°"},
    **{"textquoteleft": "‘", "textquoteright": "’", "textquotedblleft": "“", "textquotedblright": "”"},
    **{"og": "“", "fg": "”", "glqq": "“", "grqq": "”", "guillemotleft": "“", "guillemotright": "”"},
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
WITH_ARGUMENT = re.compile(r"frame|(?:alert|example)?block|column|minipage|overlayarea|beamercolorbox|multicols")
"""The environments whose argument may stand on the next line."""
LISTS = re.compile(r"(?>\w*(?:item|enum|list|(desc)))\w*+\*?")
"""Group 1 marks a list of definitions."""
NOT_PROSE = re.compile(
    r"""(?i:.*(?:verbatim|listing|code|figure|table|tabular|picture|algorithm|quot[eai]|keyword|matrix|tblr).*)
    |alltt|array|axis|comment|epigraph|filecontents\*?|forest|lst\w+|minted|python|tabbing|tabu|thebibliography|tikzcd
    |acronym|titlepage|verse|CCSXML|S(?:chunk|input|output)""",
    re.VERBOSE,
)
"""Environments that are passed over. Any other is read: lists, theorems, proofs, the abstract, boxes."""
NEW_VERBATIM = re.compile(r"\\(?:lstnewenvironment|DefineVerbatimEnvironment|newtcblisting|newminted)\s*+[\[{](\w++)")
"""Group 1 names an environment of the writer's own that holds code."""
