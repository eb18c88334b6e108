"""Choices of form that a page or a project should make in one way. `judge.py` decides which way that is."""
