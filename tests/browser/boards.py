"""Using a board in a page as a player does."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"


class BoardView:
    """The `index`th board of a tab. Places are in `side`'s numbering: by default the mover's."""

    def __init__(self, tab, index=0):
        self.tab, self.page = tab, tab.page
        self.root = tab.page.locator(".acey").nth(index)
        self.root.wait_for(state="attached", timeout=90_000)
        self.status = self.root.locator(".acey-status")
        self.refusal = self.root.locator(".acey-refusal")
        self.spoken = self.root.locator("[role=log]")

    def __call__(self, selector):
        return self.root.locator(selector)

    def settle(self):
        """Wait until Python has answered and everything has been shown."""
        expect(self.root).not_to_have_attribute("data-busy", "true")
        return self

    def expect_phase(self, phase):
        expect(self.root).to_have_attribute("data-phase", phase)
        self.settle()

    def spot(self, place, side=None):
        side = side or self.root.get_attribute("data-turn")
        return self(f'button[data-{side}="{place}"]')

    def centre(self, place, side=None):
        box = self.spot(place, side).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, *places):
        self.close_sheet()
        for place in places:
            self.spot(place).click()

    def close_sheet(self):
        if self(".acey-overlay").is_visible():
            self(".acey-overlay-title button").click()

    def press(self, name):
        """Press the button of that name, in the menu if it is there, and wait for the answer."""
        named = self.root.get_by_role("button", name=name, exact=True)
        in_sheet = self(".acey-overlay").get_by_role("button", name=name, exact=True)
        item = self(".acey-items button:not([hidden])").and_(
            self.root.get_by_text(name, exact=True)
        )
        expect(named.or_(item).first).to_be_attached()
        # An answer that is still on its way may open a sheet, or close one.
        self.settle()
        if not in_sheet.count():
            self.close_sheet()
            if not named.count():
                self(".acey-menu-button").click()
        (in_sheet if self(".acey-overlay").is_visible() else named).click()
        expect(self(".acey-overlay")).not_to_have_attribute("aria-busy", "true")
        self.settle()

    def type_move(self, text):
        self.close_sheet()
        if not self(".acey-typed input").is_visible():
            self.press("Type a move")
        self(".acey-typed input").fill(text)
        self(".acey-typed input").press("Enter")
        self.settle()

    def checkers(self, side, spot):
        """The checkers drawn on a spot: White's number for a point, or "black-bar"."""
        return self(f'.acey-checker[data-side="{side}"][data-spot="{spot}"]')

    def load(self, code, name="board"):
        """Run code in the kernel, and wait until this view shows what it did to `name`."""
        self.tab.run(code)
        revision = self.tab.run(f"print({name}.snapshot['revision'])")
        shown = "([root, revision]) => +root.dataset.revision >= +revision"
        self.page.wait_for_function(shown, arg=[self.root.element_handle(), revision])
        self.settle()

    def stage(self, position, *dice, rules="american"):
        """Give `board` a game in which White has just rolled the first of `dice`."""
        self.load(
            f"game = Game({rules!r}, position={position!r}, turn='white', dice={list(dice)!r})\n"
            "game.roll()\nboard.game = game"
        )

    def accessibility_faults(self):
        """What axe-core finds in this board, under all of its rules up to WCAG 2.2 AA."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(f"(define) => {{ {AXE.read_text('utf-8')} }}")
        return self.root.evaluate(
            """async (root) => {
                const rules = { "target-size": { enabled: true } };
                const { violations } = await axe.run(root, { rules });
                return violations.flatMap(({ id, nodes }) =>
                    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
            }"""
        )
