"""WebKit, Safari's engine, as WebKitGTK's MiniBrowser on a virtual screen."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from tests.browser.harness import acey
from tests.hosts.hands import SeleniumHand
from tests.hosts.servers import jupyter_lab, run_in_lab
from tests.hosts.walk import come_back, walk


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture(scope="module")
def hand(display):
    variables = os.environ | {"DISPLAY": display, "LIBGL_ALWAYS_SOFTWARE": "1"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.set_window_size(1280, 1000)
        yield SeleniumHand(driver)


def test_the_page_with_no_code_which_warns_of_safaris_short_memory(hand, tmp_path):
    with acey(tmp_path, "play") as server:
        hand.open(server.url)
        walk(hand)
        hand.press("[data-page=learn]")
        hand.press(".acey-dock button", "Get my progress code")
        hand.sees(".acey-drawer", "after a week away")
        come_back(hand, server.url)


def test_jupyterlab(hand, tmp_path):
    with jupyter_lab(tmp_path) as url:
        run_in_lab(hand, url)
        walk(hand)


def test_the_static_site(hand, static_page):
    hand.open(static_page)
    walk(hand)
