/** Speaks to screen readers. Each sentence is a new node in one live region, so it is heard once, in order. */

import { find, html } from "./dom.js";

const KEPT_MILLISECONDS = 60_000;

/** @param {string} text */
export function announce(text) {
  const line = html("p", {}, text);
  find("#announcements").append(line);
  setTimeout(() => line.remove(), KEPT_MILLISECONDS);
}

/** Takes what was said out of the page, as when a hand that it may name is covered. */
export function forgetAnnouncements() {
  find("#announcements").replaceChildren();
}
