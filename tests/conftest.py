import os

import pytest
from hypothesis import HealthCheck, settings

from gamehub import text

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_data_folder_and_spanish(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEHUB_DATA_DIR", str(tmp_path / "default data"))
    text.set_language("es")
