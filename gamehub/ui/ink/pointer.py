"""The application's settings for pointer input."""

from PySide6.QtCore import QCoreApplication, Qt


def keep_every_sample() -> None:
    """Stops Qt from merging pointer moves, which turns fast curves into polygons.

    Call it after creating the application: the platform plugin turns merging on as it starts.
    """
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressTabletEvents, False)
