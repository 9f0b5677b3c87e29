"""The command line's commands and options."""

import argparse
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from gamehub import __version__, text
from gamehub.model.games import GAMES
from gamehub.text import tr

_MOST_PORT = 65535
_ADDRESS = re.compile(r"(?:([\w.-]+)|\[([\w:.%]+)\]):(\d{1,5})", re.ASCII)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"gamehub: {' '.join(message.split())} (gamehub --help)\n")


def _decoded(argument: str) -> str:
    """Decodes an argument, whose accented letters arrive as raw bytes under the C locale."""
    return argument if argument.isprintable() else os.fsencode(argument).decode(errors="replace")


def _address(argument: str) -> tuple[str, int]:
    """Splits HOST:PORT. An IPv6 host is written in brackets, which are taken off."""
    found = _ADDRESS.fullmatch(argument)
    if found is None or int(found[3]) > _MOST_PORT:
        raise argparse.ArgumentTypeError(tr("command.bad_address", given=_decoded(argument)))
    return found[1] or found[2], int(found[3])


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Reads the arguments and applies `--lang`. Exits with status 2 on a wrong call."""
    early = _Parser(add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=text.LANGUAGES, help=argparse.SUPPRESS)
    text.set_language(early.parse_known_args(arguments)[0].lang or text.language())

    parser = _Parser(prog="gamehub", description=tr("command.about"), allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"GameHub {__version__}")
    parser.add_argument("--lang", choices=text.LANGUAGES, help=tr("command.lang"))
    parser.add_argument("--data-dir", metavar="DIR", help=tr("command.data_dir"))
    parser.add_argument("--phones", action="store_true", help=tr("command.phones"))
    parser.add_argument("--listen", metavar="HOST:PORT", type=_address, help=tr("command.listen"))
    commands = parser.add_subparsers(dest="command")

    def command(name: str) -> argparse.ArgumentParser:
        about = tr(f"command.{name}")
        return commands.add_parser(name, help=about, description=about, allow_abbrev=False)

    replay = command("replay")
    about_reader = tr("command.reader")
    replay.add_argument("--as", dest="reader", metavar="NAME", type=_decoded, help=about_reader)
    replay.add_argument("files", nargs="+", metavar="FILE", type=Path)
    command("suggest").add_argument("files", nargs="+", metavar="FILE", type=Path)
    importing, about_circle = command("import"), tr("command.circle")
    importing.add_argument(
        "--group", dest="circle", metavar="NAME", type=_decoded, help=about_circle
    )
    importing.add_argument("files", nargs="+", metavar="FILE", type=Path)
    export = command("export")
    export.add_argument("--whole", action="store_true", help=tr("command.whole"))
    export.add_argument("folder", metavar="DIR", type=Path)
    command("scores")
    words = command("words").add_mutually_exclusive_group(required=True)
    words.add_argument("file", nargs="?", metavar="FILE", type=Path)
    words.add_argument("--builtin", choices=list(GAMES), help=tr("command.builtin"))
    call = parser.parse_args(arguments)
    if call.command and (call.phones or call.listen):
        parser.error(tr("command.phones_need_window"))
    return call
