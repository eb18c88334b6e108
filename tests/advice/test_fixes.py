from styleseam.prose.text import Edit, Span
from styleseam.rules.findings import Finding, Fix, Habit
from styleseam.rules.fixes import all_edits, apply_edits, fix_text, safe_edits


def hint(*edits):
    return Finding("mixed-convention", "hint", Span(0, 1), "", Span(0, 1), own_fixes=(Fix("", edits, safe=True),))


def test_edits_of_findings_and_habits_come_in_order_without_overlaps():
    habit = Habit("contraction", "", 1, 1, 0, 1, "", "", fix=Fix("", (Edit(Span(4, 9), "do not"),)))
    change = Finding("style-change", "info", Span(0, 9), "", Span(0, 9), (habit,))
    findings = [hint(Edit(Span(7, 8), "’"), Edit(Span(0, 3), "We")), change]
    assert apply_edits("You don't go", all_edits(findings)) == "We do not go"
    assert apply_edits("You don't go", safe_edits(findings)) == "We don’t go"


def test_edits_that_one_round_uncovers_are_applied_too():
    def check(text):
        at = text.find("ab")
        return [hint(Edit(Span(at, at + 2), "b"))] if at >= 0 else []

    assert fix_text("aaab", check) == "b"


def test_a_text_that_never_settles_is_left_as_it_was():
    assert fix_text("a", lambda text: [hint(Edit(Span(0, 1), text + "a"))]) == "a"
