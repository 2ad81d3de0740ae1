/** A row of radio buttons. */

import { html } from "../../shared/dom.js";

/**
 * @param {string} legend Also the group's name, so it must be the only one of its kind on the page.
 * @param {string[]} names
 * @param {number} chosen
 * @param {(place: number) => void} choose
 */
export function radioRow(legend, names, chosen, choose) {
  const labels = names.map((name, place) => {
    const radio = { type: "radio", name: legend, checked: place === chosen, onchange: () => choose(place) };
    return html("label", {}, html("input", radio), html("bdi", {}, name));
  });
  return html(
    "fieldset",
    { class: "picker" },
    html("legend", { class: "visually-hidden" }, legend),
    html("div", { class: "choices" }, labels),
  );
}
