/** Sharing a game by its link. */

import { openDialog } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";

const ONLY_HERE =
  "For now only this computer can open it. Start the app with “tulip serve --host 0.0.0.0” to let in others " +
  "on your network, or download the record and send them that.";

/** @param {string} link @param {boolean} onlyThisComputer */
export function share(link, onlyThisComputer) {
  const field = html("input", { readonly: true, value: link });
  field.addEventListener("focus", () => field.select());
  const copied = html("p", { role: "status" });
  function copy() {
    field.select();
    // Over plain HTTP there is no clipboard API, but the older command works.
    copied.textContent = document.execCommand("copy")
      ? "Copied."
      : "The link is selected, ready for you to copy.";
  }
  const button = html(
    "button",
    { type: "button", class: "button primary", autofocus: true, onclick: copy },
    "Copy the link",
  );
  openDialog(
    "Share this game",
    html("p", {}, "Anyone with the link can see this game and its review, and nothing else of yours."),
    html("label", { class: "field" }, "Link", field),
    onlyThisComputer && html("p", { class: "notice" }, ONLY_HERE),
    html("div", { class: "actions" }, button),
    copied,
  );
}
