// A link, its QR code and its short code, to pass on.
/** @import { Invitation } from "../protocol.js" */
import { button, fill, h } from "../dom.js";
import { msg } from "../words.js";

const LOCAL = msg(
  "This link works only on this computer. For other devices, start the server with --host 0.0.0.0.",
);

/** @param {Invitation} invitation */
export function invitationCard({ code, link, home, qr, local }) {
  const address = h("input", { value: link, readonly: true, "aria-label": msg("The link") });
  const outcome = h("p", { role: "status" });
  address.onfocus = () => address.select();
  // Plain HTTP has neither navigator.clipboard nor navigator.share, but it has execCommand.
  function copy() {
    address.focus();
    fill(
      outcome,
      document.execCommand("copy") ? msg("Copied.") : msg("Copy the link from its box."),
    );
  }
  const share = () => navigator.share({ url: link }).catch(() => {});
  return h(
    "div",
    { class: "acey-invitation" },
    local && h("p", { class: "acey-notice", "data-tone": "miss" }, LOCAL),
    h("img", { src: qr, alt: msg("The link as a QR code") }),
    h(
      "div",
      {},
      address,
      h(
        "div",
        { class: "acey-row" },
        button(msg("Copy the link"), copy),
        "share" in navigator && button(msg("Share"), share),
        outcome,
      ),
      h("p", {}, msg("Or open {address} and type this code:", { address: home })),
      h("p", { class: "acey-code" }, code),
    ),
  );
}
