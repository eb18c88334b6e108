"""Teaches the time-delay network to rate prose on the seven scales, and to tell a paragraph's job."""
