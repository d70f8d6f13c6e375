"""What a screen reader is told."""

from boardgames.ui.announcing import announce


def test_texts_that_come_together_are_said_as_one_and_each_once(window, heard):
    for text in ("One.", "Two.", "", "One."):
        announce(text)
    assert heard() == ["One.\nTwo."]
    assert heard() == []


def test_a_notice_is_announced_once(window, heard):
    window.notice.warn("The disk is full.")
    assert heard() == ["The disk is full."]
    window.notice.warn("The disk is full.")
    assert heard() == []
