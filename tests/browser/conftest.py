import pytest
from playwright.sync_api import sync_playwright

from tests.browser.server import Server
from tests.browser.support import PATIENCE, PHONE, SITE, Player, launch

LOCAL = ("http://127.0.0.1:", "blob:", "data:")
# Every run meets the same deals. The tab's name carries the sequence on, so a reload still gets new seeds.
SEEDED = """crypto.getRandomValues = numbers => {
    for (const at of numbers.keys()) numbers[at] = window.name = ((+window.name || 7) * 48271) % 2147483647;
    return numbers;
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server():
    """The built site under a sub-path, at `server.url`."""
    assert (SITE / "index.html").exists(), f"There is no site in {SITE}. Run `python3 noxfile.py -s build`."
    with Server(SITE) as running:
        yield running


@pytest.fixture
def new_phone(browser):
    """Makes phones: 390×844, touch, storage of their own. A script error fails the test, and so does
    a request that leaves this machine.

    Options go to Playwright's `new_context`. Pass `service_workers="allow"` to let the site install itself.
    """
    phones, errors = [], []

    def make(**options):
        phone = browser.new_context(**{**PHONE, "service_workers": "block", **options})
        phone.add_init_script(SEEDED)
        phone.set_default_timeout(PATIENCE)
        phone.on("weberror", lambda event: errors.append(event.error.stack))
        phone.on("request", lambda request: request.url.startswith(LOCAL) or errors.append(request.url))
        phones.append(phone)
        return phone

    yield make
    for phone in phones:
        phone.close()
    assert not errors


@pytest.fixture
def page(new_phone):
    return new_phone().new_page()


@pytest.fixture
def play(page, server):
    """`play("nippon")` opens that game's Play page, and gives its `Player`."""
    return lambda game: Player(page, f"{server.url}{game}/play/")
