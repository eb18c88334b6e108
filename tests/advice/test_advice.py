"""The diagnosis, the sentences, the typical paragraph and the distance, through the real command and model."""

import re
import shutil

from tests.cli.project import CHECKOUT, CLEAN

EXAMPLES = CHECKOUT / "examples"
CHATTY = (EXAMPLES / "chatty-passage.md").read_text()
PASTED = (EXAMPLES / "pasted-section.md").read_text()
ROUGH = """\
After snapshot is copy, the log files is replay in order by server. Time which is need depend of how many change was
made since snapshot taken. Usualy full day of changes are replayed in less then ten minute.

User can to stop replay at given time with option. This are usefull when user have deleted table by mistake, because
all change after this time is not apply. If user want use it, he must to give a informations about time in correct
format.

When there is problem with log file, server show error and do not continues. In such case user need check the all files
and starts command again from begining, because it dont remember on which file it have stopped."""


def finding_of(project, name, rule="style-change"):
    (finding,) = [each for each in project.files()[name]["findings"] if each["rule"] == rule]
    return finding


def text_at(text, place):
    lines = text.split("\n")[place["line"] - 1 : place["end_line"]]
    lines[-1] = lines[-1][: place["end_column"] - 1]
    return " ".join(" ".join(lines)[place["column"] - 1 :].split())


def distance_in(explanation):
    return float(re.search(r"The distance of .* is (\d+\.\d\d)\.", explanation)[1])


def with_passage(passage):
    paragraphs = CLEAN.split("\n\n")
    return "\n\n".join([*paragraphs[:5], passage, *paragraphs[7:]])


def test_the_message_leads_with_the_plain_difference_and_then_shows_it(project):
    project.write("a.md", CHATTY)
    finding = finding_of(project, "a.md")
    claim, evidence = finding["message"].split(": ", 1)
    assert re.fullmatch("These 2 paragraphs are .*more casual.* than the rest of the page", claim)
    assert "11 contractions (none elsewhere)" in evidence
    quoted = re.findall('"(.+?)"', evidence)
    assert quoted
    assert all(phrase in " ".join(CHATTY.split()) and phrase not in CLEAN for phrase in quoted)
    formality = next(each for each in finding["differences"] if each["scale"] == "formality")
    assert formality["phrase"] == "more casual"
    assert formality["here"] < 3 < formality["other"]


def test_a_brochure_is_called_promotional_and_its_stock_phrase_is_named(project):
    project.write("a.md", PASTED)
    finding = finding_of(project, "a.md")
    assert finding["differences"][0]["phrase"] == "more promotional"
    assert '"rapidly evolving digital landscape"' in finding["message"]


def test_the_sentences_are_the_odd_ones_of_a_mixed_passage_and_hold_their_words(project):
    plain = "The log files are replayed in order."
    text = CHATTY.replace("Go grab\na coffee!", f"Go grab\na coffee! {plain}")
    project.write("a.md", text)
    sentences = finding_of(project, "a.md")["sentences"]
    quoted = [text_at(text, sentence) for sentence in sentences]
    assert len(set(quoted)) == 3
    assert all(re.fullmatch(r"[A-Z].*[.!?]", each) and each != plain and each not in CLEAN for each in quoted)
    words = [
        (text_at(text, word), whole) for each, whole in zip(sentences, quoted, strict=True) for word in each["words"]
    ]
    assert words
    assert all(word in whole for word, whole in words)


def test_the_typical_paragraph_is_a_whole_one_of_the_other_voice(project):
    project.write("docs/a.md", CHATTY)
    typical = finding_of(project, "docs/a.md")["typical"]
    assert typical["path"] == "docs/a.md"
    assert text_at(CHATTY, typical) in [" ".join(paragraph.split()) for paragraph in CLEAN.split("\n\n")]


def test_a_rough_passage_has_its_slips_shown_and_a_casual_one_has_none(project):
    text = with_passage(ROUGH)
    project.write("a.md", text)
    finding = finding_of(project, "a.md")
    assert finding["differences"][0]["phrase"] == "rougher"
    assert "likely slip" in finding["message"]
    assert len(finding["slips"]) >= 3
    assert all(finding["line"] <= slip["line"] <= finding["passage_end_line"] for slip in finding["slips"])
    project.write("a.md", CHATTY)
    assert finding_of(project, "a.md")["slips"] == []


def test_the_clean_part_of_a_rough_page_is_not_told_to_get_rougher(project):
    rough = [ROUGH, ROUGH.replace("erver", "ervice").replace("ser ", "ser also "), ROUGH.replace("file", "record")]
    clean = "\n\n".join(CLEAN.split("\n\n")[1:5])
    project.write("a.md", "\n\n".join([*rough, clean]))
    finding = finding_of(project, "a.md")
    assert "more polished" in finding["message"]
    assert "than the rest of the page, where the proofreading is needed" in finding["message"]
    assert finding["slips"]
    assert all(slip["line"] < finding["line"] for slip in finding["slips"])


def test_in_a_manuscript_no_count_claims_the_whole_page(project):
    filler = "\n\n".join(f"{each} Step {n} is then complete." for n in range(14) for each in CLEAN.split("\n\n")[1:])
    far_away = "The service doesn't start until the check has finished, and the operator is told the reason."
    project.write("a.md", f"{far_away}\n\n{filler}\n\n{CHATTY}")
    finding = next(each for each in project.files()["a.md"]["findings"] if "casual" in each["message"])
    contractions = next(habit for habit in finding["habits"] if habit["name"] == "contractions")
    assert contractions["other_count"] == 0
    assert contractions["other_words"] < 3200
    assert f"(none in {contractions['other_words']:,} words nearby)" in finding["message"]
    said = [finding["message"], *(habit["detail"] for habit in finding["habits"])]
    assert not any(re.search("elsewhere|the other|rest of the page", each) for each in said)


def test_a_page_out_of_its_house_voice_gets_a_model_from_another_page(project, monkeypatch):
    shutil.copytree(EXAMPLES / "handbook", project.root / "docs")
    finding = finding_of(project, "docs/alerts.md", "house-voice")
    assert re.match("This page is more promotional.* than the project's other 4 pages: ", finding["message"])
    assert "elsewhere" not in finding["message"]
    typical = finding["typical"]
    assert typical["path"] != "docs/alerts.md"
    model = text_at((project.root / typical["path"]).read_text(), typical)

    monkeypatch.chdir("docs")
    explained = project.run("explain", "alerts.md").out
    assert f"Aim for the voice of {typical['path'].removeprefix('docs/')}:{typical['line']}\n" in explained
    assert model in " ".join(explained.split())
    assert not re.search(r"^  elsewhere", explained, re.MULTILINE), "those examples lie in other files"

    in_voice = project.run("explain", "upgrade.md").out
    assert "from the project's other 4 pages" in in_voice
    assert distance_in(in_voice) < 1 < distance_in(explained)


def test_the_distance_falls_as_a_passage_is_rewritten_and_is_still_shown_when_the_finding_has_gone(project):
    chatty, clean = CHATTY.split("\n\n"), CLEAN.split("\n\n")
    half = re.sub(r"Okay.*?logs\.|Go grab\sa coffee!|\(hey.*?\) |Pretty neat, right\? ", "", CHATTY, flags=re.DOTALL)
    explanations = []
    for text in (CHATTY, half, CLEAN):
        project.write("a.md", text)
        explanations.append(project.run("explain", "a.md:16").out)
    assert chatty[5] != clean[5]
    first, second, last = map(distance_in, explanations)
    assert first > second > 1 > last
    assert "It has no finding" in explanations[-1]
    assert re.search(r"\n  formality +\d\.\d +\d\.\d\n", explanations[-1])
    assert "Edit these sentences" not in explanations[-1]


def test_explain_takes_the_section_round_a_line(project):
    project.write("a.md", PASTED)
    for line in (6, 8, 12):
        assert "The distance of lines 8 to 12 " in project.run("explain", f"a.md:{line}").out


def test_explain_takes_a_heading_for_the_passage_under_it(project):
    project.write("a.md", PASTED)
    assert PASTED.split("\n")[18] == "## Serving stale responses"
    assert project.run("explain", "a.md:19").out == project.run("explain", "a.md:21").out


def test_explain_says_when_there_is_too_little_to_compare(project):
    project.write("a.md", "The service starts at noon.\n")
    status, out, _ = project.run("explain", "a.md:1")
    assert status == 0
    assert "too little prose to compare" in out


def test_the_examples_have_just_the_findings_that_they_promise(project):
    shutil.copytree(EXAMPLES, project.root / "examples")
    found = {(name, each["rule"]) for name, file in project.files("examples").items() for each in file["findings"]}
    assert found == {
        ("examples/added-section.md", "style-change"),
        ("examples/chatty-passage.md", "style-change"),
        ("examples/formal-ending.md", "style-change"),
        ("examples/pasted-section.md", "style-change"),
        ("examples/handbook/alerts.md", "house-voice"),
    }
