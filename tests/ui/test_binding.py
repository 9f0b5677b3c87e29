import subprocess
import sys
from pathlib import Path

PROGRAM = """
import sys
from gamehub.ui.binding import load_quickly
load_quickly()
from PySide6.QtCore import QPoint
print("pyside_type_init" in vars(sys.modules["shibokensupport.signature.parser"]))
try:
    QPoint("a", "b")
except TypeError as error:
    print("Supported signatures" in str(error))
"""


def test_pyside_puts_off_its_helpers_and_still_explains_a_wrong_call():
    command = [sys.executable, "-c", PROGRAM]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert printed.split() == ["False", "True"]
