"""Hatchling runs this before it packs a wheel, as `pip install` has it do."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageFiles(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # A failure stops nothing: with no phones, the table can still pass the laptop.
        subprocess.call([sys.executable, Path(self.root, "packaging", "page_files.py")])
