/** Sharing a game by its link. */

import { linkToCopy } from "../../shared/clipboard.js";
import { openDialog } from "../../shared/dialogs.js";
import { html } from "../../shared/dom.js";

const ONLY_HERE =
  "For now only this computer can open it. Start the app with “tulip serve --host 0.0.0.0” to let in others " +
  "on your network, or download the record and send them that.";

/** @param {string} link @param {boolean} onlyThisComputer */
export function share(link, onlyThisComputer) {
  openDialog(
    "Share this game",
    html("p", {}, "Anyone with the link can see this game and its review, and nothing else of yours."),
    linkToCopy(link, "Link"),
    onlyThisComputer && html("p", { class: "notice" }, ONLY_HERE),
  );
}
