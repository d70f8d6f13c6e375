"""The log of faults."""

from boardgames.core.package import version
from boardgames.storage.error_log import LARGEST_LOG, log_file, write_to_log


def test_an_entry_names_the_version_and_takes_any_text():
    assert write_to_log("%s {0} 字 \udc80") == log_file()
    heading, text, _gap = log_file().read_text(encoding="utf-8").splitlines()
    assert f"boardgames {version()}" in heading
    assert text == r"%s {0} 字 \udc80"


def test_the_logs_stay_small_and_keep_both_ends_of_the_newest_entry():
    for number in range(40):
        write_to_log(f"begin {number} {'x' * 10**6} end {number}")
    assert sum(file.stat().st_size for file in log_file().parent.iterdir()) < 3 * LARGEST_LOG
    assert all(end in log_file().read_text(encoding="utf-8") for end in ("begin 39", "end 39"))
