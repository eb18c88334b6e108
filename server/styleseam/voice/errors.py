"""How the model refuses."""


class BrokenModel(Exception):
    """The model's folder cannot be used. The message says why, and what to do."""
