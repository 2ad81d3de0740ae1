/** The list of who sits where, with what this player may do about each seat. */

import { html } from "../shared/dom.js";
import { counted, initialOf, LEVEL_NAMES } from "../shared/words.js";
import { button } from "./redraw.js";

/** @import { Company } from "./types.js" */

/** @param {Company} company @param {number} seat */
export function standingOf({ table, present }, seat) {
  const place = table.seats[seat];
  if (!place || place.open) return "open";
  if (place.bot) return "bot";
  if (place.stand_in) return "minded";
  return present[seat] || table.mine.includes(seat) ? "here" : "away";
}

export const STANDINGS = {
  open: "Waiting for a friend",
  bot: "Computer player",
  minded: "A computer player is minding this seat",
  here: "Connected",
  away: "Not connected",
};

/** Whether this seat has kept the others waiting long enough. @param {Company} company @param {number} seat */
export function isOverdue({ table, now }, seat) {
  const waitedFor = table.state.turn === seat && table.mine.length > 0 && !table.mine.includes(seat);
  return waitedFor && table.stand_in_at !== null && now() >= table.stand_in_at;
}

/** @param {Company} company */
export function seatRows(company) {
  return company.table.seats.map((place, seat) => {
    const standing = standingOf(company, seat);
    const note = place.bot ? `${STANDINGS.bot}, ${LEVEL_NAMES[place.bot]}` : STANDINGS[standing];
    const you = company.table.mine.includes(seat) && html("span", { class: "badge" }, "You");
    return html(
      "li",
      { class: "friend", "data-standing": standing },
      html("span", { class: "friend-tile", "aria-hidden": true }, place.open ? "" : initialOf(place.name)),
      html(
        "p",
        {},
        html("strong", {}, place.open ? "Open seat" : place.name),
        " ",
        you,
        html("small", {}, note),
      ),
      seatActions(company, seat),
    );
  });
}

/** @param {Company} company @param {number} seat */
function seatActions(company, seat) {
  const { table, act } = company;
  const place = table.seats[seat];
  if (!place || !["waiting", "playing"].includes(table.status)) return [];
  /** @param {string} action @param {string} label */
  const offer = (action, label) => {
    const control = button(`seat-${seat}`, label, () => act(`seats/${seat}/${action}`), "quiet");
    control.append(html("span", { class: "visually-hidden" }, ` (${place.name})`));
    return [control];
  };
  const mine = table.mine.includes(seat);
  if (table.status === "waiting" && table.host) {
    if (place.open) return botChoices(company, seat);
    return mine && table.mine.length === 1 ? [] : offer("free", "Free seat");
  }
  if (place.open || place.bot) return [];
  if (table.mine.length === 0) return place.claimed ? [] : offer("claim", "This is my seat");
  if (table.status === "waiting") return mine ? offer("free", "Leave") : [];
  if (mine && place.stand_in) return offer("take-back", "Take my seat back");
  return mine || isOverdue(company, seat) ? offer("stand-in", "Let a computer play") : [];
}

/** @param {Company} company @param {number} seat */
function botChoices({ act }, seat) {
  const levels = Object.entries(LEVEL_NAMES).map(([bot, name]) =>
    button(`seat-${seat}`, name, () => act(`seats/${seat}/bot`, { bot }), "quiet"),
  );
  const label = `Give seat ${seat + 1} to a computer player`;
  const lead = html("span", { class: "soft" }, "Or a computer:");
  return [html("div", { class: "bot-choices", role: "group", "aria-label": label }, lead, levels)];
}

/** The table's own rules, which everyone can see. @param {Company} company */
export function houseRules({ table }) {
  const time = table.clock % 60 ? counted(table.clock, "second") : counted(table.clock / 60, "minute");
  const clock = table.clock ? `${time} a move` : "No turn clock";
  return `${clock} · Hints are ${table.hints ? "allowed" : "off"}`;
}
