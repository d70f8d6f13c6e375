"""The computer's judgement of a position. It reads the open table and one seat's own hand."""
