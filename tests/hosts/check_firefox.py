"""Firefox, through geckodriver."""

import shutil

import pytest
from selenium import webdriver

from tests.browser.harness import acey
from tests.hosts.hands import SeleniumHand
from tests.hosts.servers import jupyter_lab, run_in_lab
from tests.hosts.walk import come_back, walk

QUIET = {
    "network.dns.disabled": True,  # Our servers need no name, and its own services go unasked.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "toolkit.telemetry.enabled": False,
}


@pytest.fixture(scope="module")
def hand():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox") or ""
    options.add_argument("-headless")
    for name, value in QUIET.items():
        options.set_preference(name, value)
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        driver.set_window_size(1280, 1000)
        yield SeleniumHand(driver)


def test_the_page_with_no_code(hand, tmp_path):
    with acey(tmp_path, "play") as server:
        hand.open(server.url)
        walk(hand)
        come_back(hand, server.url)


def test_jupyterlab(hand, tmp_path):
    with jupyter_lab(tmp_path) as url:
        run_in_lab(hand, url)
        walk(hand)


def test_the_static_site(hand, static_page):
    hand.open(static_page)
    walk(hand)
