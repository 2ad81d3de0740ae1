/** The card game's part of New game. The server judges the deck, and gives its reason for refusing one. */

import { fill, find } from "../../shared/dom.js";
import { gameFile, loadStyles } from "../../shared/files.js";
import { counted } from "../../shared/words.js";
import { merchantFace } from "./cards/art.js";

/** @import { Setup } from "../../table/types.js" */

const ANY_TABLE = { fewest: 2, most: 6 };

/** @type {Setup["ways"]} */
export const ways = [
  {
    ...ANY_TABLE,
    id: "computer",
    label: "Vs merchants",
    blurb: "The richest garden wins",
    seats: ["person", "easy", "medium"],
  },
  {
    ...ANY_TABLE,
    id: "pass",
    label: "Pass and play",
    blurb: "Share this device",
    seats: ["person", "person"],
  },
  { ...ANY_TABLE, id: "friends", label: "Friends online", blurb: "Send a link", seats: ["person", "open"] },
];

/** @type {Setup["levels"]} */
export const levels = {
  easy: "Plays at random",
  medium: "Looks one turn ahead",
  hard: "Searches, to win",
};

export const face = merchantFace;

/** @param {HTMLElement} root */
const fieldsIn = (root) => [...find(".deck-counts", root).querySelectorAll("input")];

/** @param {HTMLElement} root */
export function readOptions(root) {
  return { deck: Object.fromEntries(fieldsIn(root).map((field) => [field.name, Number(field.value)])) };
}

/** @param {HTMLElement} root @param {Record<string, any>} options */
export function writeOptions(root, { deck = {} }) {
  loadStyles(gameFile("market", "options.css"));
  const fields = fieldsIn(root);
  /** @type {HTMLDetailsElement} */
  const details = find(".deck-counts", root);
  const showSize = () => {
    const size = fields.reduce((sum, field) => sum + Number(field.value), 0);
    fill(find("output", details), `${counted(size, "card")} in all`);
  };
  /** @param {Record<string, number>} counts */
  const write = (counts) => {
    for (const field of fields) field.value = String(counts[field.name] ?? field.defaultValue);
    showSize();
  };
  write(deck);
  // An unusual deck, kept from last time, must not be dealt unnoticed.
  details.open = fields.some((field) => field.value !== field.defaultValue);
  details.addEventListener("input", showSize);
  details.addEventListener("invalid", () => (details.open = true), true);
  find("button", details).addEventListener("click", () => write({}));
}
