import pytest

from checkers.app.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "dữ liệu 100% của tôi #1"


@pytest.fixture
def open_store(folder):
    """Opens the store, as a window would. Its notices gather in `.notices`."""
    opened = []

    def open_store():
        notices = []
        opened.append(Store(folder, lambda *notice: notices.append(notice)))
        opened[-1].notices = notices
        return opened[-1]

    yield open_store
    for store in opened:
        store.close()
