"""Finds and reads the settings file for a document, for the command line and the server alike."""

import os
import tomllib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

from pathspec import GitIgnoreSpec

from styleseam.project import git
from styleseam.project.errors import ProjectError
from styleseam.project.patterns import Exclusions
from styleseam.project.selection import Selection
from styleseam.rules.conventions.declared import BadDeclaration, declarations
from styleseam.rules.registry import RULES
from styleseam.rules.settings import Level, Run, Settings
from styleseam.voice.sensitivity import Sensitivity

T = TypeVar("T")

FILE_NAMES = ("styleseam.toml", "pyproject.toml")
VERSION = 1
DEFAULTS = Settings()

_OPTIONS = {"sensitivity": Sensitivity, "run": Run}
_SETTINGS_KEYS = (*_OPTIONS, "rules", "conventions")


class ConfigError(ProjectError):
    """Settings that cannot be used. The message names the file, the key and the remedy."""

    def __init__(self, message: str, key: str | None = None, path: Path | None = None) -> None:
        super().__init__(f"{path}: {message}" if path else message)
        self.key = key
        """The key at fault, perhaps with dots, where it is known."""
        self.path = path


@dataclass(frozen=True, slots=True)
class _Override:
    paths: GitIgnoreSpec
    table: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class SettingsFile:
    folder: Path
    table: Mapping[str, Any] | None
    """None where there is no file, and the defaults hold."""
    selection: Selection
    overrides: tuple[_Override, ...]

    def house(self, name: str) -> str | None:
        """The house of the page at this path from the folder. None is the project's main one."""
        naming = (each for each in reversed(self.overrides) if "house" in each.table and each.paths.match_file(name))
        return next((override.table["house"] for override in naming), None)


def read_if_file(path: Path) -> bytes | None:
    return path.read_bytes() if os.path.isfile(path) else None  # noqa: PTH113 (never raises)


class Config:
    """Each file is read once, so make a new `Config` to see changes. Its methods raise `ConfigError`."""

    def __init__(self, defaults: Settings = DEFAULTS, read: Callable[[Path], bytes | None] = read_if_file) -> None:
        self.defaults = defaults
        """These, such as an editor's options, hold wherever the settings file is silent."""
        self._read = read
        self._by_folder: dict[Path, SettingsFile] = {}
        self._work_trees: dict[Path, Path | None] = {}

    def settings(self, path: Path) -> Settings:
        file, name = self._locate(path)
        settings = apply_options(self.defaults, file.table or {})
        for override in file.overrides:
            if override.paths.match_file(name):
                settings = apply_options(settings, override.table)
        return replace(settings, house=file.house(name))

    def declared_for_all(self, paths: Iterable[Path]) -> dict[str, str]:
        """The conventions that one or more pages share. An override may declare others for some of them."""
        return dict(sorted(set.intersection(*(set(self.settings(path).conventions) for path in paths))))

    def excludes(self, path: Path) -> bool:
        return self.why_excluded(path) is not None

    def why_excluded(self, path: Path, is_folder: bool = False) -> str | None:
        file, name = self._locate(path)
        return file.selection.why_excluded(name, is_folder)

    def project_root(self, folder: Path) -> Path | None:
        """For an absolute folder, that of the nearest settings file or, without one, the git work tree."""
        file = self.nearest(folder)
        if file.table is not None:
            return file.folder
        if folder not in self._work_trees:
            self._work_trees[folder] = git.work_tree(folder)
        return self._work_trees[folder]

    def nearest(self, folder: Path) -> SettingsFile:
        """The settings that hold in an absolute folder."""
        if folder not in self._by_folder:
            self._by_folder[folder] = _read_folder(folder, self._read) or (
                replace(_parse(folder, {}), table=None) if folder == folder.parent else self.nearest(folder.parent)
            )
        return self._by_folder[folder]

    def _locate(self, path: Path) -> tuple[SettingsFile, str]:
        path = absolute(path)
        file = self.nearest(path.parent)
        # Without settings, only the built-in names apply: those of the file, and of the folder that it is in.
        start = len(file.folder.parts) if file.table is not None else -2
        return file, "/".join(path.parts[start:])


def absolute(path: Path) -> Path:
    """The path from the root, without `..`. A symbolic link keeps its own place, and so its own settings."""
    return Path(os.path.abspath(path))  # noqa: PTH100 (`resolve` would follow links)


def spelled_like(path: Path, given: Path) -> Path:
    """An absolute path in the form of one that the user gave: as it is, or from the current folder."""
    return path if given.is_absolute() else Path(os.path.relpath(path))


def apply_options(settings: Settings, table: Mapping[str, Any]) -> Settings:
    """The settings, changed by the `sensitivity`, `run`, `rules` and `conventions` of a table, and no other key."""
    options = {key: _choice(key, table[key], get_args(kind)) for key, kind in _OPTIONS.items() if key in table}
    levels = _table("rules", table.get("rules", {}), RULES)
    rules = dict(settings.rules) | {rule: _choice(f"rules.{rule}", levels[rule], get_args(Level)) for rule in levels}
    try:
        conventions = dict(settings.conventions) | declarations(table.get("conventions", {}))
    except BadDeclaration as error:
        raise ConfigError(str(error), error.key) from error
    return replace(
        settings, rules=tuple(sorted(rules.items())), conventions=tuple(sorted(conventions.items())), **options
    )


def _read_folder(folder: Path, read: Callable[[Path], bytes | None]) -> SettingsFile | None:
    for name in FILE_NAMES:
        path = folder / name
        try:
            table = _read_table(name, read(path))
            if table is not None:
                return _parse(folder, table)
        except UnicodeDecodeError as error:
            raise ConfigError("not UTF-8 text; save it as UTF-8", path=path) from error
        except OSError as error:
            raise ConfigError(str(error.strerror), path=path) from error
        except tomllib.TOMLDecodeError as error:
            raise ConfigError(str(error), path=path) from error
        except ConfigError as error:
            raise ConfigError(str(error), error.key, path) from error
    return None


def _read_table(name: str, content: bytes | None) -> Any:
    if content is None:
        return None
    if name == "styleseam.toml":
        return tomllib.loads(content.decode("utf-8-sig"))
    # A pyproject.toml without our table may be a template or a broken fixture, which is no fault of the document.
    if b"styleseam" not in content:
        return None
    tools = tomllib.loads(content.decode("utf-8-sig")).get("tool")
    return tools.get("styleseam") if isinstance(tools, dict) else None


def _parse(folder: Path, table: Any) -> SettingsFile:
    if isinstance(table, dict) and table.get("version", VERSION) != VERSION:
        raise ConfigError(
            f"version is {table['version']!r}, but this release reads {VERSION}; upgrade styleseam", "version"
        )
    table = _table("the settings", table, (*_SETTINGS_KEYS, "version", "include", "exclude", "overrides"))
    apply_options(DEFAULTS, table)
    overrides = table.get("overrides", [])
    if not isinstance(overrides, list):
        raise ConfigError("overrides must be a list of tables; write [[overrides]], with two brackets", "overrides")
    include = _patterns("include", table["include"], GitIgnoreSpec.from_lines) if "include" in table else None
    exclude = _patterns("exclude", table.get("exclude", []), Exclusions)
    return SettingsFile(folder, table, Selection(include, exclude), tuple(map(_override, overrides)))


def _override(table: Any) -> _Override:
    table = _table("overrides", table, (*_SETTINGS_KEYS, "paths", "house"))
    apply_options(DEFAULTS, table)
    if "house" in table and not (isinstance(table["house"], str) and table["house"]):
        raise ConfigError('overrides.house must be a name, such as "blog"', "overrides.house")
    return _Override(_patterns("overrides.paths", table.get("paths"), GitIgnoreSpec.from_lines), table)


def _patterns(key: str, patterns: Any, compile_all: Callable[[list[str]], T]) -> T:
    if not isinstance(patterns, list) or not all(isinstance(pattern, str) for pattern in patterns):
        raise ConfigError(f'{key} must be a list of patterns, such as ["docs/"]', key)
    # `./docs` means `/docs` to a user, and nothing to git.
    anchored = [pattern[1:] if pattern.startswith("./") else pattern for pattern in patterns]
    try:
        return compile_all(anchored)
    except ValueError as error:
        raise ConfigError(f"{key}: {error}", key) from error


def _table(name: str, table: Any, known: Collection[str]) -> Mapping[Any, Any]:
    if not isinstance(table, Mapping):
        raise ConfigError(f"{name} must be a table, with the keys {', '.join(known)}")
    for key in table:
        if key not in known:
            nearest = get_close_matches(key, known, n=1, cutoff=0)[0]
            raise ConfigError(
                f"unknown key {key!r} in {name}; did you mean {nearest!r}? (known: {', '.join(known)})", key
            )
    return table


def _choice(key: str, value: Any, choices: Sequence[str]) -> Any:
    if value not in choices:
        raise ConfigError(f"{key} is {value!r}, but must be one of {', '.join(map(repr, choices))}", key)
    return value
