"""The app's window on a desktop, known by its Spanish texts, and the steps that any match has."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from project import ROOT
from tests.proofs.desktop import Desktop


def text(key: str, source: Path = ROOT, **values: object) -> str:
    """As the release in `source` words it. Of a text with a plural, that form."""
    topic, name = key.split(".")
    file = source / "resources" / "text" / "es" / f"{topic}.toml"
    found = tomllib.loads(file.read_text(encoding="utf-8"))[name]
    return str(found["other"] if isinstance(found, dict) else found).format(**values)


@dataclass(frozen=True)
class Laptop:
    """`has_firewall` is whether the app warns that the system may ask about phones."""

    desktop: Desktop
    has_firewall: bool
    source: Path = ROOT

    def see(self, key: str, **values: object) -> None:
        self.desktop.see(text(key, self.source, **values))

    def click(self, *keys: str, **values: object) -> None:
        for key in keys:
            self.desktop.click(text(key, self.source, **values))

    def take_turn(self) -> None:
        self.click("match.i_am", name="")

    def finish(self) -> None:
        self.click("match.menu", "match.finish_detail")
        self.see("match.finish_between")
        self.click("match.finish_now")
        self.see("ending.home")

    def choose_file(self, button: str, path: str) -> None:
        self.click(button)
        self.desktop.wait_for_window(text(button, self.source))
        self.desktop.press("Home", "shift+End")  # Wine leaves a suggested name unselected.
        self.desktop.type(path)
        self.desktop.press("Return")

    def first_code(self) -> str:
        """The phones' address, the first time that it is shown."""
        if self.has_firewall:
            self.see("lobby.firewall")
            self.click("common.ok")
        return self.desktop.scan_code()
