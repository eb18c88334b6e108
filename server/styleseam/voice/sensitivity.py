"""How much evidence a finding needs. The settings name this without loading the model's libraries."""

from typing import Literal

Sensitivity = Literal["low", "normal", "high"]
