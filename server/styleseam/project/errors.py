"""How the project layer refuses."""


class ProjectError(Exception):
    """The settings, git or a baseline cannot be used as asked. The message says why, and what to do."""
