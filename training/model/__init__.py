"""Builds the whole model from a data folder, and measures it."""
