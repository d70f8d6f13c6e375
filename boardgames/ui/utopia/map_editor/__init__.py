"""The editor in which players draw their own maps, or trace them from a photo."""
