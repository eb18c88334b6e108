"""Finds and reads the settings file for a document, for the command line and the server alike."""

import os
import tomllib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args

from pathspec import GitIgnoreSpec

from styleseam.project.errors import ProjectError
from styleseam.rules.registry import RULES
from styleseam.rules.settings import Level, Run, Settings
from styleseam.voice.sensitivity import Sensitivity

FILE_NAMES = ("styleseam.toml", "pyproject.toml")
VERSION = 1
DEFAULTS = Settings()

_OPTIONS = {"sensitivity": Sensitivity, "run": Run}
_SETTINGS_KEYS = (*_OPTIONS, "rules")
_NOT_PROSE = [
    "requirements*.txt",
    "*[-_.]requirements.txt",
    "constraints*.txt",
    "CMakeLists.txt",
    "CMakeCache.txt",
    "robots.txt",
    "runtime.txt",
    "spelling_wordlist.txt",
    "LICEN[CS]E*.txt",
    "COPYING*.txt",
    "NOTICE*.txt",
]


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
class _SettingsFile:
    folder: Path
    table: Mapping[str, Any]
    include: GitIgnoreSpec | None
    exclude: GitIgnoreSpec
    overrides: tuple[_Override, ...]


class Config:
    """Each file is read once, so make a new `Config` to see changes. Its methods raise `ConfigError`."""

    def __init__(self, defaults: Settings = DEFAULTS) -> None:
        """`defaults`, such as an editor's options, hold wherever the settings file is silent."""
        self._defaults = defaults
        self._by_folder: dict[Path, _SettingsFile] = {}

    def settings(self, path: Path) -> Settings:
        file, name = self._locate(path)
        settings = apply_options(self._defaults, file.table)
        for override in file.overrides:
            if override.paths.match_file(name):
                settings = apply_options(settings, override.table)
        return settings

    def excludes(self, path: Path) -> bool:
        file, name = self._locate(path)
        return file.exclude.match_file(name) or (file.include is not None and not file.include.match_file(name))

    def excludes_folder(self, path: Path) -> bool:
        file, name = self._locate(path)
        return file.exclude.match_file(f"{name}/")

    def _locate(self, path: Path) -> tuple[_SettingsFile, str]:
        path = absolute(path)
        file = self._nearest(path.parent)
        return file, "/".join(path.parts[len(file.folder.parts) :])

    def _nearest(self, folder: Path) -> _SettingsFile:
        if folder not in self._by_folder:
            self._by_folder[folder] = _read_folder(folder) or (
                _parse(folder, {}) if folder == folder.parent else self._nearest(folder.parent)
            )
        return self._by_folder[folder]


def absolute(path: Path) -> Path:
    """The path from the root, without `..`. A symbolic link keeps its own place, and so its own settings."""
    return Path(os.path.abspath(path))  # noqa: PTH100 (`resolve` would follow links)


def compile_patterns(lines: Iterable[str]) -> GitIgnoreSpec:
    # To pathspec, unlike git, `docs/**` matches the folder itself, and a walk would never reach `!docs/kept.md`.
    return GitIgnoreSpec.from_lines(f"{line}/*" if line.endswith("/**") else line for line in lines)


def apply_options(settings: Settings, table: Mapping[str, Any]) -> Settings:
    """The settings, changed by the `sensitivity`, `run` and `rules` of a table. Other keys are passed over."""
    options = {key: _choice(key, table[key], get_args(kind)) for key, kind in _OPTIONS.items() if key in table}
    levels = _table("rules", table.get("rules", {}), RULES)
    rules = dict(settings.rules) | {rule: _choice(f"rules.{rule}", levels[rule], get_args(Level)) for rule in levels}
    return replace(settings, rules=tuple(sorted(rules.items())), **options)


def _read_folder(folder: Path) -> _SettingsFile | None:
    for name in FILE_NAMES:
        path = folder / name
        try:
            table = _read_table(path) if os.path.isfile(path) else None  # noqa: PTH113 (never raises)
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


def _read_table(path: Path) -> Any:
    if path.name == "styleseam.toml":
        return tomllib.loads(path.read_text("utf-8-sig"))
    # A pyproject.toml without our table may be a template or a broken fixture, which is no fault of the document.
    if b"styleseam" not in path.read_bytes():
        return None
    return tomllib.loads(path.read_text("utf-8-sig")).get("tool", {}).get("styleseam")


def _parse(folder: Path, table: Any) -> _SettingsFile:
    if isinstance(table, dict) and table.get("version", VERSION) != VERSION:
        raise ConfigError(
            f"version is {table['version']!r}, but this release reads {VERSION}; upgrade styleseam", "version"
        )
    table = _table("the settings", table, (*_SETTINGS_KEYS, "version", "include", "exclude", "overrides"))
    apply_options(DEFAULTS, table)
    overrides = table.get("overrides", [])
    if not isinstance(overrides, list):
        raise ConfigError("overrides must be a list of tables; write [[overrides]], with two brackets", "overrides")
    return _SettingsFile(
        folder,
        table,
        _patterns("include", table["include"]) if "include" in table else None,
        _patterns("exclude", table.get("exclude", []), _NOT_PROSE),
        tuple(map(_override, overrides)),
    )


def _override(table: Any) -> _Override:
    table = _table("overrides", table, (*_SETTINGS_KEYS, "paths"))
    apply_options(DEFAULTS, table)
    return _Override(_patterns("overrides.paths", table.get("paths")), table)


def _patterns(key: str, patterns: Any, built_in: Sequence[str] = ()) -> GitIgnoreSpec:
    if not isinstance(patterns, list) or not all(isinstance(pattern, str) for pattern in patterns):
        raise ConfigError(f'{key} must be a list of patterns, such as ["docs/"]', key)
    # `./docs` means `/docs` to a user, and nothing to git.
    anchored = [pattern[1:] if pattern.startswith("./") else pattern for pattern in patterns]
    try:
        return compile_patterns([*built_in, *anchored])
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
