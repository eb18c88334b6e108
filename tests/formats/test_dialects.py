"""The dialects of Markdown beyond those of the commonest site generators."""

import pytest

from tests.formats.reading import assert_reads_only_the_prose, texts

BLOCKS = {
    "ERB statements": "<%- if a > 1 -%>\nPROSE\n<% else %>\nPROSE\n<% end %>\n\n<%\n  a = 'OTHER'\n\n  b = 'OTHER'\n%>",
    "ERB bodies": "<%= note(title: 'OTHER') do |a| %>\nPROSE\n<% end %>\n\n<% if a %>PROSE<% end %>",
    "ERB comments": "PROSE <%# OTHER %>\n\n<%# OTHER\n\nOTHER %>\n\n<% # OTHER %>\nPROSE",
    "ERB in code": "```\n<% a\n```\n\nPROSE\n\n```\n%>\n```",
    "PHP": "<?php\necho 'OTHER';\n\necho 'OTHER';\n?>\nPROSE",
    "Handlebars": "{{#if a}}\nPROSE\n{{/if}}\n\nPROSE{{! OTHER }}\n\n{{!-- OTHER --}}",
    "Obsidian comments": "%% OTHER %%\nPROSE %%OTHER\n\nOTHER%%\n\n- PROSE %%`a` OTHER%%\n\n%%\nOTHER\n\nPROSE",
    "Erlang's comments": "    %% OTHER\n\nPROSE\n\n    %%\n\nPROSE\n\n    %% OTHER",
    "Obsidian embeds": "![[a.png|OTHER]]\nPROSE ![[A note]]\n^a1\n\n- PROSE ^b-2",
    "Obsidian callouts": "> [!tip]+ OTHER\n> PROSE\n> > [!todo|wide] OTHER\n> > PROSE",
    "Obsidian tasks": "- [/] PROSE\n- [>] PROSE",
    "captions above tables": "PROSE\n\n: OTHER\n\n| a |\n|---|\n| b |\n\nPROSE",
    "captions below tables": "PROSE\n\n a   b\n--- ---\n c   d\n\n: OTHER\n\n+---+\n| a |\n+---+\n\n: OTHER\n\nPROSE",
    "Obsidian admonitions": "```ad-note\ntitle: OTHER\nPROSE\n```",
    "CriticMarkup": "{++PROSE\n\nPROSE++}\n\n{--OTHER\n\nOTHER--}\n\n{>>OTHER<<}\nPROSE",
    "kramdown comments": "PROSE{::comment}OTHER{:/}\n\n{::comment}\nOTHER\n\nOTHER\n{:/comment}\nPROSE",
    "kramdown raw": "{::nomarkdown a='b'}\nOTHER\n\nOTHER\n{:/}\n\n{::comment /}\nPROSE\n^\n{:a: .b title='OTHER'}",
    "kramdown contents": "* OTHER\n{:toc}\n\nPROSE",
    "kramdown callouts": '> PROSE\n{: .notice--info}\n\n{:.warning-title}\n> PROSE\n\n> PROSE\n{:class="tip"}',
    "kramdown callouts at the edges": "# A\n{: .tip }\n> PROSE\n\n> PROSE\n> {: .note}",
    "DocFX columns": ':::column span="2" :::\nPROSE\n:::column-end:::\n\nII. PROSE',
    "kramdown quotations": "> OTHER\n{: .pull-quote}\n\n{: #a}\n> OTHER\n\nPROSE\n{: .note}\n\n> OTHER",
    "DocFX insertions": "[!code-csharp[OTHER](a.cs?a=1 'OTHER')]\n\nPROSE\n\n[!include[OTHER](a.md)]\n\n[!VIDEO a]",
    "DocFX images": ':::image type="complex" source="a":::\n   OTHER\n:::image-end:::\nPROSE\n\n:::code source="a":::\n'
    "\nPROSE\n\n::: note\nPROSE\n:::",
    "DocFX rows": ':::row:::\n    :::column span="2":::\n        PROSE\n\n        PROSE\n    :::column-end:::\n'
    ":::row-end:::\n\n    OTHER",
    "DocFX divisions": '> [!div class="nextstepaction"]\n> [OTHER](a)\n\n::: moniker a=">b"\nPROSE\n::: moniker-end',
    "Markdoc": "{% tabs %}\n  {% tab label='OTHER' %}\n    PROSE\n\n    PROSE {% #a %}\n  {% /tab %}\n{% /tabs %}",
    "Markdoc conditions": "{% if $a %}\nPROSE\n{% else /%}\nPROSE {% width=2 %}\n{% /if %}",
    "Markdoc non-prose": "{% figure src='a' /%}\n\nPROSE\n\n{% figure %}\nOTHER\n{% /figure %}\n"
    "{% comment %}\nOTHER\n{% /comment %}",
    "Docusaurus on one line": ":::note PROSE :::\n\n:::tip[OTHER] PROSE :::\n\n:::info OTHER\nPROSE :::\n\nPROSE",
    "Docusaurus titles": ":::note OTHER\n\nPROSE\n\n:::\n\n::::tip{title='OTHER'}\nPROSE\n::::",
    "directives": "::video[OTHER]{#a}\n\n::callout{icon='a'}\nPROSE\n::\nPROSE",
    "Pandoc's lists": "(@) PROSE\n(@b) PROSE\n\na. PROSE\nb. PROSE\n\n(ii) PROSE\n\n#. PROSE\n\nTerm\n  ~ PROSE",
    "Pandoc's simple tables": "Name  OTHER\n----  -----\na     OTHER\n\nTable: OTHER\n\nPROSE\n\n--- --- ---\n\nPROSE",
    "Pandoc's multiline tables": "-------\nA    B\n---  ---\na    OTHER\n\nb    OTHER\n-------\n\nPROSE",
    "GitLab's quotations": ">>>\nOTHER\n\nOTHER\n>>>\n\nPROSE",
    "colons in a list item": "PROSE\n- :::note OTHER\n  PROSE\n  :::\n- PROSE\n\n10. ::: tip\n\n    PROSE\n    :::\n\n"
    "* ::: {.blockquote}\n  OTHER\n  :::\n* :::note PROSE :::",
    "Leanpub": "A> ## OTHER\nA>\nA> PROSE\nA>\nA> PROSE\n\nW> PROSE\n\n```\nC> OTHER\n```\n\n    C> OTHER",
    "GitLab's changes": "{+ PROSE +}\n\n[-OTHER-]\n\nPROSE{- OTHER -}\n\n[+PROSE+]",
    "bookdown's captions": "(ref:a-b) OTHER\n\nPROSE",
    "LaTeX in Markdown": "\\newcommand{\\a}[1]{OTHER}\n\nPROSE\\footnote{OTHER}\n\n\\emph{PROSE}",
    "mkdocstrings": "!!! note\n    PROSE\n\n::: a.b\n    options:\n      title: OTHER\n\nPROSE",
    "components": "<Tabs>\n  <Tab>\n    PROSE\n\n    PROSE\n  </Tab>\n</Tabs>\n\n    OTHER",
    "tags named for code": "{{< code-toggle >}}\nOTHER\n{{< /code-toggle >}}\n\n{% pull_quote %}\nOTHER\n"
    "{% endpull_quote %}\n\n<div class='mermaid'>\nOTHER\n</div>\n\nPROSE",
    "quotations in quotations": "<blockquote><blockquote>a</blockquote>\nOTHER\n</blockquote>\n\nPROSE\n\n"
    "<div class='quote'><div>a</div>\nOTHER\n</div>\n\n<div>PROSE</div>",
    "a quotation with a stray tag": "<div class='quote'><div>OTHER</div>\n\nPROSE",
    "code after a list": "- PROSE\n\n<!-- -->\n\n    OTHER\n\n- PROSE\n\n<h2>A</h2>\n\n    OTHER",
    "a comment in a list": "- PROSE\n\n<!-- a -->\n\n    - PROSE",
    "docsify": "?> PROSE\n\n!> PROSE",
    "includes": '@import "OTHER"\nPROSE\n\n{!OTHER!}\n\n<<< @/OTHER',
}
INLINE = [
    ("It costs <%= t 'fare' %> or <%== a - b -%> or <?= $c ?> here.", "It costs □ or □ or □ here."),
    ("See [the page](<%= url 'a b' %>)<% if a %> and more<% end %>.", "See the page and more."),
    ("It is\n<%= a %>\nwhen it wraps.", "It is □ when it wraps."),
    ("Write 100%% and 50%%, or use %%time and %%bash.", "Write 100%% and 50%%, or use %%time and %%bash."),
    ("It is ==very *much*== so, as a == b and c == d.", "It is very much so, as a == b and c == d."),
    ("Press ++ctrl+c++ in C++ or ^^not^^ on the 4^th^ day.", "Press □ in C++ or not on the 4th day."),
    ("We drink H~2~O, or ~~not~~ at all.", "We drink H2O, or not at all."),
    ("It {--was--}{++is++} {~~bad~>good~~} and {==new==}{>>Is it?<<} too.", "It is good and new too."),
    ('Use [!INCLUDE [a](b.md)] with :::no-loc text="it"::: and <xref:A.B?c=d>.', "Use □ with □ and □."),
    ('Select :::image type="icon" source="a.png"::: to go on.', "Select to go on."),
    ("It takes {% $a.b %} or {% upper($c) %} {% em %}hours{% /em %}.", "It takes □ or □ hours."),
    (":::note It is a sentence that\nwraps onto a line. :::", "It is a sentence that wraps onto a line."),
    ("We write :abbr[HTML]{title='a'} by hand.", "We write HTML by hand."),
    ('[It *is* [so](a)\nhere]{lang="en"} and [there]{} in `x`{=html}.', "It is so here and there in □."),
    ("It is so.^[See [a page](b).] [Not so.]{.deletion} See \\@ref(fig:a).", "It is so. See □."),
    (
        "It was settled in Roe\nv. Wade, and in part\n(a) of the law.",
        "It was settled in Roe v. Wade, and in part (a) of the law.",
    ),
]


@pytest.mark.parametrize("kind", BLOCKS)
def test_blocks(kind):
    assert_reads_only_the_prose("markdown", BLOCKS[kind])


@pytest.mark.parametrize(("source", "text"), INLINE)
def test_inline(source, text):
    assert texts("markdown", source) == [text]


def test_a_long_line_that_runs_on_is_the_body_of_its_admonition_and_no_title():
    line = "Wait until the kiln has cooled for a whole night before you open"
    assert texts("markdown", f":::tip {line}\nthe door.\n:::") == [f"{line} the door."]
