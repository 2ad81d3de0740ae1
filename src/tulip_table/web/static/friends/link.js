/** A link to pass on: as text to copy, and as a QR code. */

import { announce } from "../shared/announce.js";
import { html } from "../shared/dom.js";

/** @import { Link } from "./types.js" */

/** @param {Link} link @param {string} label */
export function linkCard(link, label) {
  const field = html("input", { readonly: true, value: link.url, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copyButton = html("button", { type: "button", class: "button primary" }, "Copy link");
  copyButton.addEventListener("click", async () => {
    const copied = await copy(field);
    copyButton.textContent = copied ? "Copied" : "Copy link";
    if (copied) copyButton.focus();
    announce(copied ? "The link is copied." : "The link is selected, for you to copy.");
  });
  return html(
    "div",
    { class: "link-card" },
    !link.only_this_computer && html("img", { class: "qr", src: link.qr, alt: "The link as a QR code" }),
    html("div", { class: "link-line" }, field, copyButton),
    link.only_this_computer &&
      html(
        "p",
        { class: "notice" },
        html("strong", {}, "Only this computer can connect. "),
        "To let in phones on your network, stop Tulip Table and start it again with ",
        html("code", {}, "--host 0.0.0.0"),
        ". This table will be waiting, with a QR code to scan.",
      ),
  );
}

/** Browsers offer `navigator.clipboard` only under HTTPS, and a home network has none. @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
