"""What the process may end with, besides 0."""

FAULT = 1
BAD_INPUT = 2
NO_DISPLAY = 2
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
PIPE_CLOSED = 141
