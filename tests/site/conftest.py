from tests.browser.conftest import browser, new_phone, page, server

__all__ = ["browser", "new_phone", "page", "server"]
