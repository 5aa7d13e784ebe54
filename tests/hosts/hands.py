"""Ways of using a page, behind one face, so that the same walk runs in every host."""

import json
import time

from selenium.webdriver import ActionChains

from tests.browser.harness.browser import FIRST_RENDER_MS

_FIND = """([selector, words]) => [...document.querySelectorAll(selector)].find((each) =>
    each.getClientRects().length && !each.closest("[inert]") && each.textContent.includes(words))"""
_NOTE_ERRORS = """() => {
    window.uncaught = [];
    addEventListener("error", (event) => uncaught.push(`${event.message} ${event.filename}`));
    addEventListener("unhandledrejection", (event) => uncaught.push(`${event.reason?.stack}`));
}"""


class Hand:
    """Subclasses have `open(url)`, `run(function, argument)`, `_element` and `_click`."""

    def wait(self, function, argument=None):
        """Until the JS function gives something true."""
        deadline = time.monotonic() + FIRST_RENDER_MS / 1000
        while not self.run(f"(argument) => Boolean(({function})(argument))", argument):
            if time.monotonic() > deadline:
                text = self.run("() => document.body.innerText")
                raise TimeoutError(f"Never true: {function} of {json.dumps(argument)}\n{text}")
            time.sleep(0.05)

    def sees(self, selector, words=""):
        self.wait(_FIND, [selector, words])

    def find(self, selector, words=""):
        """The first such element on show, once no board is busy."""
        self.wait("() => !document.querySelector('.acey[data-busy]')")
        self.sees(selector, words)
        return self._element(_FIND, [selector, words])

    def press(self, selector, words=""):
        self._click(self.find(selector, words))

    def move(self, source, target):
        self.press(f'button[data-white="{source}"]')
        self.press(f'button[data-white="{target}"]')

    def drag(self, source, target):
        self._drag(*(self.find(f'button[data-white="{place}"]') for place in (source, target)))

    def watch_for_errors(self):
        self.run(_NOTE_ERRORS)

    def errors(self):
        return self.run("() => uncaught")


class SeleniumHand(Hand):
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    _element = run

    def _click(self, element):
        self.run("(element) => element.scrollIntoView({ block: 'center' })", element)
        element.click()

    def _drag(self, source, target):
        self.run("(element) => element.scrollIntoView({ block: 'center' })", source)
        actions = ActionChains(self.driver).click_and_hold(source).move_by_offset(-15, 0)
        actions.move_to_element(target).release().perform()


class PlaywrightHand(Hand):
    def __init__(self, page):
        self.page = page

    def open(self, url):
        self.page.goto(url)

    def run(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def _element(self, function, argument):
        return self.page.evaluate_handle(function, argument).as_element()

    def _click(self, element):
        element.click()

    def _drag(self, source, target):
        source.hover()
        self.page.mouse.down()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
        self.page.mouse.up()
