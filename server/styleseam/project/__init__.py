"""What surrounds a page: its settings, the other pages, git and the cache."""
