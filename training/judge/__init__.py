"""Trains and calibrates the judge, which has the last word on a passage."""
