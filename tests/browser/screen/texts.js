// Every piece of text that a person could see or hear, hidden or not.
() =>
  [...document.body.querySelectorAll(":not(script, style, noscript, bdi)")].flatMap((element) => [
    // A bdi holds one text, in the pieces that keep a roll on one line.
    ...[...element.childNodes].flatMap((node) =>
      node instanceof Text || node.localName === "bdi" ? node.textContent : [],
    ),
    ...["aria-label", "aria-valuetext", "alt", "title", "placeholder", "data-empty"].flatMap(
      (name) => element.getAttribute(name) ?? [],
    ),
  ]);
