/** The one thing that the table needs this player to know or decide, if there is one. */

import { announce } from "../shared/announce.js";
import { find, html } from "../shared/dom.js";
import { button, redraw } from "./redraw.js";
import { isOverdue } from "./seats.js";

/** @import { Company } from "./types.js" */

/**
 * @typedef {object} Prompt
 * @property {string} id A prompt that is put aside stays away until its id changes.
 * @property {string} text
 * @property {HTMLElement[]} [buttons]
 */

export class Prompts {
  #company;
  #root = html("section", { class: "friends-prompt", "aria-label": "From the table", hidden: true });
  #putAside = new Set();
  #shown = "";

  /** @param {HTMLElement} bar @param {Company} company */
  constructor(bar, company) {
    this.#company = company;
    bar.append(this.#root);
  }

  draw() {
    const all = [claim, ownClaim, minded, overdue, rematch, watching].flatMap(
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
      "aria-label": "Put this aside",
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
  const whose = table.mine.includes(seat) ? "your" : `${table.seats[seat]?.name}’s`;
  /** @param {boolean} approve */
  const answer = (approve) => () => act(`seats/${seat}/claim/answer`, { approve });
  return {
    id: `claim-${seat}`,
    text: `Someone in another browser asks for ${whose} seat. Allow it only if you know who it is.`,
    buttons: [button("refuse", "Refuse", answer(false)), button("allow", "Allow", answer(true))],
  };
}

/** @param {Company} company @returns {Prompt | false} */
function ownClaim({ table }) {
  const asked = table.seats.find((place) => place.claimed_by_you);
  return (
    Boolean(asked) && {
      id: "asked",
      text: `You have asked for ${asked?.name}’s seat. Someone at the table must allow it.`,
    }
  );
}

/** @param {Company} company @returns {Prompt | false} */
function minded({ table, act }) {
  const seat = table.mine.find((mine) => table.seats[mine]?.stand_in);
  if (seat === undefined || table.status !== "playing") return false;
  const takeBack = button("back", "Take my seat back", () => act(`seats/${seat}/take-back`), "primary");
  return { id: `minded-${seat}`, text: "A computer player is minding your seat.", buttons: [takeBack] };
}

/** Offered only for someone who is away: one who is here may be thinking. @param {Company} company @returns {Prompt | false} */
function overdue(company) {
  const { table, present, act } = company;
  const seat = table.state.turn;
  if (seat === null || present[seat] !== false || !isOverdue(company, seat)) return false;
  return {
    id: `overdue-${table.version}`,
    text: `${table.seats[seat]?.name} is away. Wait, or have a computer player mind their seat until they are back.`,
    buttons: [button("mind", "Let a computer play", () => act(`seats/${seat}/stand-in`))],
  };
}

/** @param {Company} company @returns {Prompt | false} */
function rematch({ table }) {
  if (!table.rematch) return false;
  const link = html(
    "a",
    { class: "button", href: `tables/${table.rematch}`, "data-key": "go" },
    "Go to the new table",
  );
  return { id: "rematch", text: "A rematch has been set.", buttons: [link] };
}

/** @param {Company} company @returns {Prompt | false} */
function watching({ table }) {
  if (table.mine.length > 0 || table.status !== "playing") return false;
  const seats = button("seats", "One of these seats is mine", () => find("#friends-button").click());
  return { id: "watching", text: "Every seat is taken, so you are watching.", buttons: [seats] };
}
