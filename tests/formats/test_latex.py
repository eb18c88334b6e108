import pytest

from tests.formats.reading import assert_reads_only_the_prose, texts

BLOCKS = {
    "conditions in conditions": "\\iffalse $a \\iff b$ \\ifx\\a\\b a\\else b\\fi OTHER \\else PROSE\\fi\n\n"
    "\\if0\nOTHER\n\\fi\nPROSE",
    "a condition with a stray one inside": "\\iffalse\\newif\\ifmine OTHER\\fi PROSE",
    "quotations in quotations": "\\begin{quote}\\begin{quote}a\\end{quote}OTHER\\end{quote}PROSE\\pullquote{OTHER}",
    "the writer's own verbatim": "\\lstnewenvironment{sh}{}{}\n\n\\begin{sh}\nOTHER\n\\end{sh}\nPROSE",
    "a late overlay": "\\only{PROSE}<2->\n\n\\AtBeginSection[]{OTHER}\\lecture{OTHER}{a}",
    "tracked changes": "\\DIFaddbegin\\DIFadd{PROSE}\\DIFaddend\\DIFdelbegin\\DIFdel{OTHER}\\comment{OTHER}",
    "preamble": "\\documentclass{a}\n\nOTHER\n\\begin{document}\nPROSE\n\\end{document}\nOTHER",
    "a shown preamble": "PROSE\n\\begin{verbatim}\n\\documentclass{a}\n\\begin{document}\n\\end{verbatim}\nPROSE",
    "headings": "\\part*{OTHER}\n\\section[OTHER]{OTHER}\\label{a}\nPROSE \\paragraph {OTHER} PROSE\\par PROSE",
    "KOMA-Script's headings": "\\addchap{OTHER}\nPROSE\n\\minisec{OTHER}\nPROSE\n\\subcaption{OTHER}",
    "lists": "\\begin{itemize}[a=b]\n\\item PROSE\n\\item Two eggs\n\\item[OTHER] {\\em PROSE}\n\\end{itemize}",
    "prose environments": "\\begin{abstract}PROSE\\end{abstract}\\begin{theorem}[OTHER]\nPROSE\n\\end{theorem}",
    "floats": "\\begin{figure*}\nOTHER\\caption{OTHER}\\end{figure*}\\begin{longtable}{l}OTHER\\end{longtable}PROSE",
    "code": "\\begin{lstlisting}\n{ $ %\n\nOTHER\n\\end{lstlisting}\n\\begin{minted}{c}OTHER\\end{minted}\nPROSE",
    "maths": "PROSE\n\\[ OTHER \\]\nPROSE\n\\begin{align*}\nOTHER\n\\end{align*}\n\n$$OTHER$$\n\\beq OTHER \\eeq PROSE",
    "comments": "% OTHER\nPROSE % OTHER\n% OTHER\n\nPROSE\n\n\\iffalse\nOTHER\n\nOTHER\n\\fi",
    "definitions": "\\newcommand{\\a}[1]\n{OTHER}\n\\def\\b#1{OTHER}\n\\newenvironment{c}{OTHER}{OTHER}\nPROSE",
    "notes": "PROSE\\footnote{OTHER\n\n\\emph{OTHER}}\\todo[inline]{OTHER}",
    "bibliography": "PROSE\n\\begin{thebibliography}{9}\n\\bibitem{a} OTHER\n\\end{thebibliography}",
    "own commands": "\\mytitlepage\nPROSE\n\n\\remark{Ann}{PROSE}\n\n\\newpage\n{\\bf PROSE}",
    "slides": "\\begin{frame}[t]\n{OTHER}\n\\onslide+<2->PROSE\\note[item]{OTHER}\n\\begin{alertblock}<2>{OTHER}<3>\n"
    "\\invisible<1>{PROSE}\\end{alertblock}\\item[a]<2> PROSE\\item <beamer| alert@2>[b] PROSE\\pause[3]\n"
    "\\includegraphics<2>[a]{OTHER}\\end{frame}\\frame<1>{\\frametitle{OTHER}PROSE}",
    "block quotations": "PROSE\n\\foreignblockquote{german}[a][.]{OTHER}\\hyphenblockcquote{a}[1]{b}{OTHER}\nPROSE",
    "options on the next line": "\\begin{tcolorbox}\n  [title={OTHER \\emph{a}}]\nPROSE\\end{tcolorbox}",
    "unclosed": "\\begin{verbatim}\nOTHER\n\n\\emph{PROSE\n\nPROSE\\label{a\n\n$PROSE\n\n\\[PROSE\n\nPROSE",
}
INLINE = [
    ("It says \\textquotedblleft so\\textquotedblright{} in \\Verb+a b+ or \\mint{c}/d e/.", "It says “so” in □ or □."),
    ("It is \\emph{very \\textbf{much}} {\\it so} \\textcolor{red}{here}.", "It is very much so here."),
    ("See~\\citep[a][p.~3]{b}, \\cref{c} and $x \\$ y$ or \\(z\\).", "See □, □ and □ or □."),
    ("Call \\verb|}%| or \\texttt{a b c d} or {\\tt e} or |\\f| now.", "Call □ or □ or □ or □ now."),
    ("Go to \\url{a%20b} or \\href{a%20b}{the page} today.", "Go to □ or the page today."),
    ("``It's `fine','' we say---pages 1--2\\ldots", "\"It's 'fine',\" we say—pages 1–2…"),
    ("He said \\enquote{no \\emph{more}} to us.", 'He said "no more" to us.'),
    ("He said \\textcquote[2]{a}[.]{no} and \\foreignquote*{french}{oui}.", 'He said "no" and "oui".'),
    ("It is \\textbf<2>{so} \\textcolor<3>[rgb]{1,0,0}{very} \\alt<2>{good}{bad}.", "It is so very good."),
    ("It \\added[id=a]{is} \\replaced[id=a]{new}{no longer so old} here.", "It is new here."),
    ("We use \\mine[color = gray] and \\yours{a}[color] here.", "We use □ and □ here."),
    ("A caf\\'e, na\\\"{\\i}ve, gar\\c{c}on and Stra\\ss{}e.", "A café, naïve, garçon and Straße."),
    ("It is 5\\% \\& more, e.g.\\ in \\LaTeX{}\\\\[2pt] too.", "It is 5% & more, e.g. in LaTeX too."),
    ("One wo% a remark\n  rd and\n% another\nthe rest.", "One word and the rest."),
    ("We use \\ours{} and \\newterm{yeast} in all.", "We use □ and □ in all."),
    ("We know that\n\\begin{equation}\nx\n\\end{equation}\nwhere it holds.", "We know that □ where it holds."),
]


@pytest.mark.parametrize("kind", BLOCKS)
def test_blocks(kind):
    assert_reads_only_the_prose("latex", BLOCKS[kind])


@pytest.mark.parametrize(("source", "text"), INLINE)
def test_inline(source, text):
    assert texts("latex", source) == [text]
