# The frozen app on Linux, Windows and macOS. `bootstrap.py build` runs this and packs the result.
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, CONF["specpath"])

import contents
import icons
import installer
import notices
import version_resource
from project import APP_ID, PACKAGING, ROOT, version

work = Path(CONF["workpath"])
name = "gamehub" if sys.platform == "linux" else "GameHub"
windows = sys.platform == "win32"
frequencies = [f"resources/{language}.json.gz" for language in contents.languages()]

found = Analysis(
    [str(contents.APP / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.app_modules(), *contents.HIDDEN_MODULES],
    excludes=contents.UNUSED_MODULES,
    runtime_hooks=[str(PACKAGING / "linux" / "portal_theme.py")] if sys.platform == "linux" else [],
    datas=[
        (str(ROOT / "resources"), "gamehub/resources"),
        *collect_data_files("fontpkg_nunito", excludes=["**/*Italic*"]),
        *collect_data_files("spellchecker", includes=frequencies),
    ],
)
qt = contents.qt_modules()
files = [file for file in found.binaries + found.datas if contents.wanted(file[0], file[1], qt)]

licences = work / notices.FILE_NAME
licences.write_text(
    notices.compose([source for _, source, _ in files + found.pure]), encoding="utf-8"
)
files.append((licences.name, str(licences), "DATA"))

program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=name,
    console=False,
    icon=str(icons.write_ico(installer.ICON)) if windows else None,
    version=version_resource.describe() if windows else None,
)
folder = COLLECT(program, files, name=name)

if windows:
    icons.write_panel(installer.PANEL)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="GameHub.app",
        icon=str(icons.write_icns(work / "gamehub.icns")),
        bundle_identifier=APP_ID,
        version=version(),
        info_plist={
            # Qt offers the system's language only if the bundle says that it speaks it.
            "CFBundleLocalizations": sorted(contents.languages()),
            "LSApplicationCategoryType": "public.app-category.word-games",
            "NSHighResolutionCapable": True,
        },
    )
