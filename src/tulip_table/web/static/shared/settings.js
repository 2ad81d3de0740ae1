/** The player's settings. The server keeps them and puts them in each page, so no local storage is needed. */

import { request } from "./api.js";
import { embedded } from "./dom.js";

/**
 * @typedef {object} Settings
 * @property {boolean} hint_button
 * @property {boolean} show_sums
 * @property {"slow" | "normal" | "fast" | "instant"} speed
 * @property {boolean} sound
 * @property {boolean} letter_keys
 * @property {"auto" | "light" | "dark"} theme
 * @property {string} name
 * @property {string[]} names The other people who last played on this device.
 * @property {Record<string, any>} new_game The last choices, by game.
 */

/** @type {Settings} */
export const settings = {
  hint_button: false,
  show_sums: true,
  speed: "normal",
  sound: false,
  letter_keys: true,
  theme: "auto",
  name: "",
  names: [],
  new_game: {},
  ...embedded("saved-settings"),
};

/** What to offer wherever the player is asked for their name. */
export const ownName = () => settings.name || (document.body.dataset.account ?? "");

/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/**
 * Applies changes at once, and stores them in the order they were made.
 * @param {Partial<Settings>} changes
 */
export async function saveSettings(changes) {
  Object.assign(settings, changes);
  document.documentElement.dataset.theme = settings.theme;
  const save = () => request("PATCH", "api/settings", changes);
  lastSave = lastSave.then(save, save);
  await lastSave;
}
