"""The pattern that finds the syntax of Markdown's dialects. The last group of a match names its kind."""

import re

# Each branch starts with a plain character, which lets the search skip ahead.
_LINE_OF_SYMBOLS = r"""
      (?:(?:[-*+]|\d{1,9}[.)])[ \t]++)?(?P<fence>`{3,}+(?=[^`\n]*+\n)|~{3,}+)
    | (?:[-*+]|\d{1,9}[.)])[ \t]++(?P<item_colons>:{3,}+(?!no-loc|image))
    | (?P<colons>:{3,}+(?!no-loc)|///+(?=[ \n])|::(?=[a-z][\w-]*+[\[{\n]|\n))
    | (?P<admonition>(?:!!!|\?\?\?\+?)[ ]?[\w"].++|===[+!]?[ ]".*+)
    | (?P<line_comment>%[ ].*+|\[[^\]\n]{1,20}\]:[ ](?:\#|<>)[ ].*+)
    | (?P<line>\([\w:. -]++\)=(?=[ \t]*\n)|\*\[[^\]\n]++\]:.*+|\+\+\+.*+|\^[\w-]*+(?=[ \t]*\n))
    | (?P<include>--8<--.*+|(?:@import|!include|!INCLUDE)[ ]["'].*+|<<<[ ]@.*+|\{!.++(?<=!\}))
    | (?:>[ ]?)++(?P<alert>\[!(?:[\w-]++(?:\|[^\]\n]*+)?\]|div[ ]).*+)
    | (?P<quotation>>>>(?=[ ]*+\n))
    | (?P<tip>[!?]>(?=[ ]))
    | (?P<display>\\\[(?=\s)|\\begin\{[a-zA-Z]++\*?\})
    | (?P<numbered>\((?:@[\w-]*+|[a-zA-Z\#]|[ivx]{2,4}+|\d{1,2}+)\)|@[\w-]*+\)|\#[.)])
      (?=[ \t]++(?!and[ ]|or[ ])\S)
    | (?P<text_reference>\(ref:[\w-]++\)[ ](?=[A-Z]))  # a caption in bookdown
    | (?P<short_caption>:[ ])
    | (?P<definition>~(?=[ \t]++\S))
    | (?P<dashes>-{3,}+(?:[ ]++-{3,}+)++(?=[ ]*+\n))
"""
_LINE_OF_WORDS = r"""
      (?P<module>import[ ](?:type[ ])?(?:[{*"']|\w++(?:,|[ ]from[ ]["']))
        | export[ ](?:class|const|default|function|let|var|async|[{*]))
    | (?P<lettered>(?:[a-z]|[ivx]{2,4}+)[.)]|[IVX]{2,4}+[.)]|[A-Z](?:\)|\.(?=[ ][ ])))(?=[ \t]++[^\s\d])
    | (?P<caption>Table:[ ])
    | (?<=\n)(?P<aside>[ABCDEIQTWX]>)(?=[ \n])  # Leanpub
"""
_BRACES = r"""
      /\*(?P<script_comment>)
    | (?=[{%]|\#\s)(?P<template>)
    | (?:\+\+|--|~~|==|>>)(?P<critic>)
    | (?:\+[^{}\n]{2,300}+(?<=\+)|-[^{}\n]{2,300}+(?<=-))\}(?P<gitlab>)
    | ::(?P<extension_name>comment|nomarkdown)\b[^{}\n]*+(?<!/)\}(?P<extension>)
    | (?P<role_name>[\w:+-]++)\}`(?P<role_content>[^`]{1,300}+)`(?P<role>)
    | (?:(?::|[ ]?[.\#][A-Za-z]|[ ]?[\w-]++=|=[a-z])(?:[^{}\n"]++|"[^"\n]*+"|")*+|-|(?<=\]\{))\}(?P<attributes>)
    | (?P<brace>)
"""
_BRACKETS = r"""
      \^[^\s\[\]]++\](?!:)(?P<footnote>)
    | !(?i:include|code|notebook|video)(?:[^\[\]\n]++|\[[^\[\]\n]*+\])*+\](?P<insertion>)
    | (?<=[-*+][ ]\[)[-/<>?!*]\](?=[ ])(?P<task>)
    | (?:\+[^\[\]\n]{2,300}+(?<=\+)|-[^\[\]\n]{2,300}+(?<=-))\](?![(\[])(?P<gitlab_brackets>)
    | (?<=!\[)\[[^\[\]\n]++\]\](?!\()(?P<embed>)
    | (?:(?:[\w ,.]{0,30}[ ])?-?@\w[^\[\]]*+\](?![(\[])|\[[^\[\]\n]++\]\](?!\())(?P<citation>)
"""
_COLONS = r"""
      (?<![\w:/]:)[a-z+][a-z0-9_+-]++:(?![\w:`])(?P<emoji>)
    | ::(?:no-loc|image)[ ](?:[^"\n:]++|"[^"\n]*+")*+:::(?P<inline_block>)
    | (?<=[ .!?]:)::++(?=[ \t]*+\n)(?P<late_fence>)
    | (?<=[\s(]:)[a-z][\w-]{1,30}+\[(?=[^\[\]\n]*+\](?![(\[]))(?P<text_directive>)
"""
MARK = re.compile(
    rf"""
      \n[ \t]*+(?:(?=[^A-Za-z\n])(?:{_LINE_OF_SYMBOLS})|(?=.[.)>]|[TIVXeivx])(?:{_LINE_OF_WORDS}))
    | `(?:`(?:[^`\n]++|`(?!`))*+``|(?:[^`\n]++|\n(?![ \t]*+(?:\n|~~~|```)))++`|`*+)(?P<code>)
    | <(?:!--(?P<html_comment>)
        | (?:https?|mailto|ftp|xref):[^\s<>]*+>(?P<word>)
        | (?=[/A-Za-z>])(?P<element>)
        | (?:%|\?(?:php|=))(?P<embedded>))
    | \$\$(?P<dollars>)
    | %%(?P<percents>)
    | \{{(?:{_BRACES})
    | \[(?:{_BRACKETS})
    | :(?:{_COLONS})
    | ==(?<![\w=]==)(?=[^\s=](?:[^=\n]++|\n(?![ \t]*+\n))*+(?<!\s)==(?![\w=]))(?P<highlight>)
    | \+\+(?<![\w+]\+\+)[a-z][\w-]*+(?:\+[\w-]++)*+\+\+(?P<keys>)
    | \^(?:\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\](?P<inline_note>)
        | (?<=[ ]\^)[A-Za-z0-9-]{{2,}}+(?=[ \t]*+\n)(?P<block_id>)
        | \^(?<![\w^]\^\^)(?=\w[^^\n]*+\^\^)(?P<underline>)
        | (?<=\w\^)(?=[\w+-]{{1,20}}+\^)(?P<superscript>))
    | ~(?<=\w~)(?=[\w+-]{{1,20}}+~(?!~))(?P<subscript>)
    | \\(?:\\?\((?:\w|[^()\n\\^_={{]*+(?!\\\\?\))[\\^_={{][^\n]{{0,200}}?)\\?\\\)(?P<maths>)
        | @ref\([\w:-]++\)(?P<reference>)
        | (?P<command>[a-zA-Z]{{2,30}}+)\*?(?:\[[^\[\]\n]*+\]){{0,2}}+
          \{{(?P<argument>(?:[^{{}}\n]++|\n(?![ \t]*+\n)|\{{[^{{}}\n]*+\}})*+)\}}
          (?:(?:\[\d\])?\{{(?:[^{{}}\n]++|\{{[^{{}}\n]*+\}})*+\}})*+(?P<latex>)
        | [`<{{$\[\\](?P<escape>))
    """,
    re.VERBOSE,
)
