"""Lets computer players play the solo campaign, to measure how hard it is."""
