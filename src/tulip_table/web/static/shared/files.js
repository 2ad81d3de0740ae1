/** Finds static files. Addresses are relative to this module, so they stay within one release. */

import { html } from "./dom.js";

/** @param {string} game @param {string} name */
export function gameFile(game, name) {
  return new URL(`../games/${game}/${name}`, import.meta.url).href;
}

/**
 * Resolves once the style sheet applies, unless the page already links to it.
 * @param {string} href
 * @returns {Promise<void>}
 */
export function loadStyles(href) {
  if ([...document.querySelectorAll("link")].some((link) => link.href === href)) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error("A part of the page could not be loaded."));
    document.head.append(html("link", { rel: "stylesheet", href, onload: () => resolve(), onerror }));
  });
}
