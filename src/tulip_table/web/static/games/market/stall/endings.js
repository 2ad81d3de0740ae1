/** How near each of the three endings is. The pile opens the deck's counts. */

import { html, set } from "../../../shared/dom.js";
import { counted } from "../../../shared/words.js";
import { back, sign } from "../cards/art.js";
import { refresh } from "../picking/marks.js";

/** @import { Moment } from "../types.js" */

/** @param {string} name @param {string} shortName @param {string} id The drawing that fills the meter. */
function createMeter(name, shortName, id) {
  const element = html("p", { class: "meter" });
  /** @param {number} reached @param {number} last */
  function draw(reached, last) {
    const pips = () =>
      Array.from({ length: last }, (_, pip) => (pip < reached ? sign(id) : html("span", { class: "pip" })));
    set(element, { "data-near": reached === last - 1 });
    refresh(element, reached, () => [
      html("span", { class: "visually-hidden" }, `${name}: ${reached} of ${last}`),
      html(
        "span",
        { "aria-hidden": true },
        shortName,
        html("span", { class: "in-full" }, name.slice(shortName.length)),
      ),
      html("span", { class: "pips" }, pips()),
    ]);
  }
  return { element, draw };
}

/** @param {() => void} showDeck */
export function createEndings(showDeck) {
  const crashes = createMeter("Crashes", "Crash", "wilted");
  const blacks = createMeter("Black tulips", "Black", "black");

  const pile = html("button", { type: "button", class: "pile", onclick: showDeck });
  const heading = html("h2", { class: "visually-hidden" }, "Endings");
  const element = html("section", { class: "endings" }, heading, crashes.element, blacks.element, pile);

  /** @param {Moment} moment */
  function draw({ scene: { state, seats } }) {
    crashes.draw(state.crashes, state.ends_at.crashes);
    blacks.draw(state.blacks, state.ends_at.blacks);
    refresh(pile, state.pile, () => [back(), html("span", {}, html("b", {}, state.pile), " in the pile")]);
    set(pile, {
      "aria-label": `${state.pile} in the pile. Show the deck`,
      title: `${counted(state.pile, "card")} left. Show the deck`,
      "data-near": state.pile <= seats.length,
      "data-empty": state.pile === 0,
    });
  }
  return { element, draw };
}
