"""What both front ends drive: the engine, with the settings and the houses of the pages that it checks."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from styleseam.engine import Engine
from styleseam.formats.source import Source
from styleseam.project.config import DEFAULTS, Config
from styleseam.rules.context import Context
from styleseam.rules.settings import Settings


class Workspace:
    def __init__(self, engine: Engine, defaults: Settings = DEFAULTS, folders: Sequence[Path] = ()) -> None:
        self.engine = engine
        self.config = Config(defaults)

    def context(self, path: Path, earlier: Source | None = None) -> Context:
        return Context(self.config.settings(path), earlier=self.engine.page(earlier) if earlier else None)

    def prepare_to_share(self, paths: Iterable[Path]) -> None:
        """Readies the workspace to be copied into other processes, which will check these pages."""
        if self.engine.cache:
            self.engine.cache.close()
