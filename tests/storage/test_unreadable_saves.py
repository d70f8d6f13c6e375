"""A file that is no usable save gets one clear line, and is never changed."""

import pytest

from boardgames import load, save
from boardgames.core.errors import BadInput
from boardgames.storage.files import LARGEST_FILE

NOT_A_SAVE = {
    "blank": (b" \n", "it is empty"),
    "prose": (b"Dear diary", "it is not valid JSON (line 1, column 1)"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "it is not a text file"),
    "cut short": (b'{"format": 1, "ga', ": it is not a saved game, or is damaged. In detail: "),
    "a list": (b"[1, 2]", "it is not a saved game"),
    "other JSON": (b'{"name": "shopping"}', "it is not a saved game"),
    "a format that is no number": (b'{"format": "1"}', 'its "format" is not a version number'),
    "a newer format": (
        b'{"format": 99, "changed": "everything"}',
        "it has format 99, and this version of the app reads up to format 3",
    ),
    "deep nesting": (b"[" * 100_000, "it is nested too deeply"),
}
DAMAGE = {
    "an unknown game": (lambda d: d.update(game="chess"), "no game called 'chess'"),
    "no position": (lambda d: d.pop("position"), "it has no position"),
    "unknown rules": (lambda d: d["options"].update(rules="house"), "options.rules"),
    "no marks": (lambda d: d.pop("marks"), "marks: Field required"),
    "a seat too few": (lambda d: d["seats"].pop(), "number of seats"),
    "an unknown player": (lambda d: d["seats"][0].update(player="oracle"), "called 'oracle'"),
    "one colour twice": (lambda d: d["seats"][1].update(colour="red"), "the same colour"),
    "a lost card": (lambda d: d["position"]["deck"].pop(), "the cards do not add up"),
    "a lost guest": (lambda d: d["position"]["bag"].pop(), "the guests do not add up"),
    "a broken map": (lambda d: d["content"].update(bridges=[]), "nothing leads to Embers"),
    "a line break in a key": (lambda d: d.update({"two\nlines": 1}), "two lines"),
}


def complaint(file):
    """Return the one line with which a file is refused."""
    with pytest.raises(BadInput) as refused:
        load(file)
    (line,) = str(refused.value).splitlines()
    assert str(file) in line
    return line


@pytest.mark.parametrize(("content", "cause"), NOT_A_SAVE.values(), ids=NOT_A_SAVE)
def test_another_kind_of_file_is_refused_with_the_cause(file, content, cause):
    file.write_bytes(content)
    assert cause in complaint(file)
    assert file.read_bytes() == content


@pytest.mark.parametrize(("change", "cause"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_is_refused_with_the_cause(file, edit, change, cause):
    edit(lambda document: document.pop("moves"))  # They would rebuild a damaged position.
    content = edit(change)
    assert cause in complaint(file)
    assert file.read_bytes() == content


def test_a_save_that_is_cut_short_anywhere_is_refused(file):
    whole = file.read_bytes()
    for length in range(1, len(whole) - 1, 499):
        file.write_bytes(whole[:length])
        assert "not valid JSON" in complaint(file)


def test_a_huge_file_is_refused_unparsed(file):
    with file.open("ab") as opened:
        opened.truncate(LARGEST_FILE + 1)
    assert "larger than 20 MB" in complaint(file)


def test_a_missing_file_or_a_folder_cannot_be_read(folder):
    assert complaint(folder / "missing.boardgame").startswith("Cannot read")
    assert complaint(folder).startswith("Cannot read")


@pytest.mark.parametrize("content", [content for content, _ in NOT_A_SAVE.values()], ids=NOT_A_SAVE)
def test_saving_never_overwrites_what_cannot_be_read(match, file, folder, content):
    file.write_bytes(content)
    with pytest.raises(BadInput, match="not be overwritten"):
        save(match, file)
    assert file.read_bytes() == content
    assert list(folder.iterdir()) == [file]


def test_a_file_of_no_bytes_cannot_be_opened_but_has_nothing_to_lose(match, file):
    file.write_bytes(b"")
    assert "it is empty" in complaint(file)
    save(match, file)
    assert load(file).state == match.state
