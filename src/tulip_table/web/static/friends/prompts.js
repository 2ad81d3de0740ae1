/** The one thing that the table needs this player to know or decide, if there is one. */

import { ABSENCE_PROMPTS } from "../clocks/prompts.js";
import { announce } from "../shared/announce.js";
import { find, html } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { nameOf } from "../shared/words.js";
import { button, redraw } from "./redraw.js";

/** @import { Company } from "./types.js" */

/**
 * @typedef {object} Prompt
 * @property {string} id A prompt that is put aside stays away until its id changes.
 * @property {string} text
 * @property {HTMLElement[]} [buttons]
 */

export class Prompts {
  #company;
  #root = html("section", { class: "friends-prompt", "aria-label": t("From the table"), hidden: true });
  #putAside = new Set();
  #shown = "";

  /** @param {HTMLElement} bar @param {Company} company */
  constructor(bar, company) {
    this.#company = company;
    bar.append(this.#root);
  }

  draw() {
    const all = [claim, ownClaim, ...ABSENCE_PROMPTS, rematch, watching].flatMap(
      (kind) => kind(this.#company) || [],
    );
    for (const id of this.#putAside) if (!all.some((prompt) => prompt.id === id)) this.#putAside.delete(id);
    const prompt = all.find(({ id }) => !this.#putAside.has(id));
    // The result's dialog would hide a prompt that was behind it.
    const result = document.querySelector("dialog.result[open] > .actions");
    if (result && result.previousElementSibling !== this.#root) result.before(this.#root);
    else if (!this.#root.isConnected) find("#friends").append(this.#root);
    redraw(this.#root, find("#menu-button"), prompt && this.#parts(prompt));
    this.#root.hidden = !prompt;
    if (prompt && prompt.id !== this.#shown) announce(prompt.text);
    this.#shown = prompt?.id ?? "";
  }

  /** @param {Prompt} prompt */
  #parts({ id, text, buttons = [] }) {
    const onclick = () => {
      this.#putAside.add(id);
      this.draw();
    };
    const close = html("button", {
      type: "button",
      class: "close",
      "aria-label": t("Put this aside"),
      "data-key": id,
      onclick,
    });
    return [html("p", {}, text), close, buttons.length > 0 && html("div", { class: "actions" }, buttons)];
  }
}

/** @param {Company} company @returns {Prompt | false} */
function claim({ table, act }) {
  const seat = table.seats.findIndex((place) => place.claimed);
  if (seat < 0 || table.mine.length === 0 || !["waiting", "playing"].includes(table.status)) return false;
  /** @param {boolean} approve */
  const answer = (approve) => () => act(`seats/${seat}/claim/answer`, { approve });
  return {
    id: `claim-${seat}`,
    text: table.mine.includes(seat)
      ? t("Someone in another browser asks for your seat. Allow it only if you know who it is.")
      : t("Someone in another browser asks for {name}’s seat. Allow it only if you know who it is.", {
          name: nameOf(table, seat),
        }),
    buttons: [button("refuse", t("Refuse"), answer(false)), button("allow", t("Allow"), answer(true))],
  };
}

/** @param {Company} company @returns {Prompt | false} */
function ownClaim({ table }) {
  const asked = table.seats.find((place) => place.claimed_by_you);
  return (
    asked !== undefined && {
      id: "asked",
      text: t("You have asked for {name}’s seat. Someone at the table must allow it.", { name: asked.name }),
    }
  );
}

/** @param {Company} company @returns {Prompt | false} */
function rematch({ table }) {
  if (!table.rematch) return false;
  const link = html(
    "a",
    { class: "button", href: `tables/${table.rematch}`, "data-key": "go" },
    t("Go to the new table"),
  );
  return { id: "rematch", text: t("A rematch has been set."), buttons: [link] };
}

/** @param {Company} company @returns {Prompt | false} */
function watching({ table }) {
  if (table.mine.length > 0 || table.status !== "playing") return false;
  const seats = button("seats", t("One of these seats is mine"), () => find("#friends-button").click());
  return { id: "watching", text: t("Every seat is taken, so you are watching."), buttons: [seats] };
}
