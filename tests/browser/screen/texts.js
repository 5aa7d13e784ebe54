// Every piece of text that a person could see or hear, hidden or not.
() =>
  [...document.body.querySelectorAll(":not(script, style, noscript)")].flatMap((element) => [
    ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
    ...["aria-label", "aria-valuetext", "alt", "title", "placeholder", "data-empty"].flatMap(
      (name) => element.getAttribute(name) ?? [],
    ),
  ]);
