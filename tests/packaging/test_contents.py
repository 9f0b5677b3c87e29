"""The frozen app's filter, on the layouts of all three systems."""

import pytest

import contents

QT = {"Core", "Gui", "Widgets"}


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("PySide6/Qt/lib/libQt6XcbQpa.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/plugins/platforminputcontexts/libcomposeplatforminputcontextplugin.so", True),
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", False),
        ("PySide6/Qt/translations/qtbase_es.qm", True),
        ("PySide6/Qt/translations/qtbase_de.qm", False),
        ("PySide6/QtDBus.abi3.so", False),
        ("PySide6/Qt6Widgets.dll", True),
        ("PySide6/QtWidgets.pyd", True),
        ("PySide6/Qt6Network.dll", False),
        ("PySide6/opengl32sw.dll", False),
        ("icuuc.dll", False),
        ("icudt78.dll", False),
        ("libcrypto-3-x64.dll", False),
        ("api-ms-win-crt-math-l1-1-0.dll", False),
        ("VCRUNTIME140.dll", True),
        ("sqlite3.dll", True),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("QtQml", False),
    ],
)
def test_only_the_parts_of_qt_in_use_are_kept(tmp_path, path, kept):
    assert contents.wanted(path, str(tmp_path / "site-packages" / path), QT) == kept


@pytest.mark.parametrize(
    ("name", "kept"),
    [("libxcb-cursor.so.0", True), ("libgtk-3.so.0", False), ("libstdc++.so.6", False)],
)
def test_few_of_the_builders_libraries_are_carried(tmp_path, name, kept):
    assert contents.wanted(name, str(tmp_path / name), QT) == kept


def test_screens_that_are_imported_by_name_are_collected():
    assert {"gamehub.ui.subtexto", "gamehub.ui.pages.home"} <= set(contents.app_modules())
