"""The words that hold a sentence together whatever its topic."""

_PLAIN = """
    the a an this that these those each every either neither some any no all both few several many much more most
    less other another enough own same none one there here
    it its itself they them their themselves he him his himself she her herself who whose what when where how than
    of to in on at by for with from into onto about above across after against along among around as before behind
    below beneath beside between beyond down during except inside near off out outside over through under until up
    without and or not only am is are was were be been being have has had having do does did
"""
_MARKED = """
    i me my mine myself we us our ours ourselves you your yours yourself whom which whatever whichever whoever
    something anything nothing everything someone anyone everyone somebody anybody everybody nobody such
    upon alongside amid amongst besides despite like per plus regarding since throughout toward towards unlike till
    via within but nor so yet because although though while whilst whereas if unless whether whenever wherever why
    once lest can cannot could may might must shall should will would ought
    also too very just even still already again ever never always often sometimes now then soon quite rather really
    almost perhaps maybe however therefore thus hence moreover furthermore nevertheless nonetheless otherwise instead
    indeed anyway meanwhile accordingly consequently thereby therein thereof thereafter herein hereby whereby wherein
    somewhat well please yes etc
"""

PLAIN_WORDS = frozenset(_PLAIN.split())
"""Grammar asks for these, so a writer seldom chooses them one by one."""
FUNCTION_WORDS = PLAIN_WORDS | frozenset(_MARKED.split())
