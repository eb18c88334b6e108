"""Markdown, MDX and their dialects."""
