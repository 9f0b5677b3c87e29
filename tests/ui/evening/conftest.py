import pytest


@pytest.fixture
def app(app):
    app.prefer(less_motion=True)
    return app
