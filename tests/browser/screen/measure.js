// What is wrong with a board on the screen just now. Each fault is a sentence.
window.oneScreen = (() => {
  const SLACK = 0.6;
  const LEAST_TARGET = 24;
  const LEAST_TYPE = 11;
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `${element.className || element.tagName} "${element.textContent.slice(0, 50)}"`;
  const within = (inner, outer, slack = SLACK) =>
    inner.left >= outer.left - slack &&
    inner.top >= outer.top - slack &&
    inner.right <= outer.right + slack &&
    inner.bottom <= outer.bottom + slack;

  function* texts(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const parent = walker.currentNode.parentElement;
      // A long name is cut short on purpose.
      if (parent.closest(".acey-spoken, .acey-name, svg") || !parent.offsetParent) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      yield [parent, box(range)];
    }
  }

  function hidden(element) {
    const own = box(element);
    if (own.width < 2 || own.height < 2) return "is not shown";
    if (!within(own, new DOMRect(0, 0, innerWidth, innerHeight))) return "is off the screen";
    for (let up = element.parentElement; !up.matches(".acey"); up = up.parentElement) {
      if (getComputedStyle(up).overflow !== "visible" && !within(own, box(up))) return "is cut off";
    }
    // An inline element's box may hold other lines' words.
    const lines = element.getClientRects();
    const [first, last] = [lines[0], lines[lines.length - 1]];
    const corners = [
      [first.left + 6, first.top + 6],
      [last.right - 6, last.bottom - 6],
    ];
    for (const [x, y] of corners) {
      const top = document.elementFromPoint(x, y);
      if (!element.contains(top)) return `is covered by ${name(top)}`;
    }
    for (const [parent, text] of texts(element)) {
      if (text.width && !within(text, own, 2)) return "has text that does not fit";
      if (Number.parseFloat(getComputedStyle(parent).fontSize) < LEAST_TYPE) return "has tiny text";
    }
    const small = Math.min(own.width, own.height) < LEAST_TARGET - 0.05;
    return element.matches("button") && small ? "is too small to tap" : null;
  }

  function scrolls(root) {
    const areas = all(root, ".acey-foot");
    for (let up = root; up; up = up.parentElement) areas.push(up);
    return areas.filter(
      (each) =>
        each.clientHeight &&
        (each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1),
    );
  }

  /** `due` has selectors that must each match something. Every button on show is checked too. */
  function faults(root, due = []) {
    const found = scrolls(root).map((each) => `${each.className || each.tagName} scrolls`);
    const needed = new Set(
      all(root, ".acey-frame .acey-button, .acey-chain li").filter(
        (each) => each.offsetParent && !each.closest(".acey-log"),
      ),
    );
    const words = root.querySelector(".acey-task:not(:empty)") ? ".acey-task" : ".acey-status";
    const onlyLookedAt = root.matches("[data-answered-by=choosing], [data-answered-by=typing], [data-answered-by=reading], .acey-replaying");
    const places = onlyLookedAt ? [] : ['button[data-spot="24"]'];
    const trays = ["white", "black"].map((side) => `button[data-spot="${side}-waiting"]`);
    for (const selector of [words, ".acey-stage", ".acey-menu-button", ...places, ...due]) {
      const matches = all(root, selector);
      if (!matches.length) found.push(`there is no ${selector}`);
      for (const each of matches) needed.add(each);
    }
    for (const each of all(root, trays)) {
      if (!within(box(each), box(root.querySelector(".acey-stage")))) found.push("a tray is out");
    }
    const intro = root.querySelector(".acey-intro:not(:empty)");
    const onRequest = all(root, ".acey-more, .acey-read-all").some((each) => each.offsetParent);
    if (intro && !onRequest) needed.add(intro);
    for (const each of needed) {
      const fault = hidden(each);
      if (fault) found.push(`${name(each)} ${fault}`);
    }
    return found;
  }

  /** Where the parts that must stay put are. */
  const fixed = (root) =>
    all(root, ".acey-stage, .acey-task, .acey-head, .acey-answers, .acey-place, .acey-menu-button")
      .map((each) => Object.values(box(each).toJSON()).map(Math.round))
      .join(" ");

  return { faults, fixed };
})();
