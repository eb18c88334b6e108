"""From paragraphs to tokens, vectors and seams."""
