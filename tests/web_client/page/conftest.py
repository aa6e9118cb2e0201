import itertools
import shutil

import pytest
from browser import TABLET, Device
from selenium import webdriver

numbers = itertools.count()


@pytest.fixture(scope="session")
def chromium():
    options = webdriver.ChromeOptions()
    for flag in (
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-background-networking",
        "--hide-scrollbars",
        "--no-proxy-server",
        "--host-resolver-rules=MAP *.internal 127.0.0.1, MAP * ~NOTFOUND",
    ):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@pytest.fixture
def device(chromium, started):
    """Makes a new device, for the server that was started last."""
    first = chromium.current_window_handle

    def make(path="/", port=None):
        chromium.switch_to.new_window("tab")
        made = Device(
            chromium, f"http://device{next(numbers)}.internal:{port or started[-1].port}{path}"
        )
        made.emulate(TABLET)
        return made

    yield make
    # A script's error, or something that the content security policy refused.
    faults = [
        entry["message"] for entry in chromium.get_log("browser") if entry["source"] != "network"
    ]
    for window in set(chromium.window_handles) - {first}:
        chromium.switch_to.window(window)
        chromium.close()
    chromium.switch_to.window(first)
    assert faults == []
