"""What Windows shows of GameHub.exe: in its properties, and when the firewall asks."""

from typing import Any

from project import version

_ENGLISH, _UNICODE = 0x0409, 1200


def describe() -> Any:
    # The module loads on Windows only.
    from PyInstaller.utils.win32 import versioninfo as resource

    numbers = (*map(int, version().split(".")), 0)
    facts = {
        "CompanyName": "The GameHub developers",
        "FileDescription": "GameHub",
        "FileVersion": version(),
        "OriginalFilename": "GameHub.exe",
        "ProductName": "GameHub",
        "ProductVersion": version(),
    }
    strings = [resource.StringStruct(name, value) for name, value in facts.items()]
    table = resource.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)
    languages = resource.VarStruct("Translation", [_ENGLISH, _UNICODE])
    return resource.VSVersionInfo(
        resource.FixedFileInfo(numbers, numbers),
        [resource.StringFileInfo([table]), resource.VarFileInfo([languages])],
    )
