"""Paragraphs and their spans, and the words, sentences and tags in them."""
