"""Imperial Settlers: its rules, its cards, its texts and the computer's judgement of it."""
