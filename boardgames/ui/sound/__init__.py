"""The sounds of the table, and how they reach the loudspeaker."""
