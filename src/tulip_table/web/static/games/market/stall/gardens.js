/** A garden for each merchant. Its six plots lie under the six prices, so a colour reads down the table. */

import { fill, html, set } from "../../../shared/dom.js";
import { counted, isYou, LEVEL_NAMES, nameOf, whose } from "../../../shared/words.js";
import { back, plant, portrait, sign, wiltedPlant } from "../cards/art.js";
import { ACTIONS, COLOURS, countOf } from "../cards/cards.js";
import { change, createTarget, refresh } from "../picking/marks.js";
import { recentCrash } from "../telling/recent.js";
import { gardenInWords } from "../telling/words.js";

/** @import { Moment } from "../types.js" */

/** A bigger bunch is only a blur, and its label has the count. */
const MOST_DRAWN = 5;

/** @param {string} colour @param {number} count */
function bunch(colour, count) {
  const drawn = Math.min(count, MOST_DRAWN);
  const leans = Array.from({ length: drawn }, (_, place) => (place - (drawn - 1) / 2) / (drawn / 2));
  // The middle of the bunch is drawn last, so it stands in front.
  leans.sort((one, other) => Math.abs(other) - Math.abs(one));
  return leans.map((lean) => set(plant(colour), { "--lean": lean, "--droop": Math.abs(lean) }));
}

/** @param {number} seat @param {string} colour @param {(target: string) => void} pick */
function createPlot(seat, colour, pick) {
  const flowers = html("span", { class: "bunch", "aria-hidden": true });
  const target = createTarget(`plot ${seat} ${colour}`, pick);
  const element = html("div", { class: "plot", "data-colour": colour }, flowers, target.button);

  /** @param {Moment} moment */
  function draw(moment) {
    const { scene, choice } = moment;
    const count = countOf(scene.state.gardens[seat], colour);
    const lost = recentCrash(scene, colour)?.lost[seat] ?? 0;
    set(element, { "data-wilted": lost > 0, "data-doomed": count > 0 && choice.preview?.crash === colour });
    refresh(flowers, [count, lost], () => [
      ...(lost > 0 ? [wiltedPlant(colour)] : bunch(colour, count)),
      change(-lost),
      count > 1 && html("b", { class: "label" }, `×${count}`),
    ]);
    target.draw(moment, `${whose(scene, seat, colour)}, ${counted(count, "tulip")}`);
  }
  return { element, draw };
}

/** The cards that no crash can touch. @param {string[]} garden */
function keepsakes(garden) {
  const kept = { black: countOf(garden, "black"), scroll: countOf(garden, ...ACTIONS) };
  return Object.entries(kept).map(([id, count]) => count > 0 && html("span", {}, sign(id), count));
}

/** @param {Moment} moment @param {number} seat */
function nameplate({ scene, choice }, seat) {
  const { garden_scores, gardens, hands, over, scores } = scene.state;
  // At the end, each hand has joined its garden.
  const now = (over ? scores : garden_scores)[seat];
  const worth = choice.preview?.garden_scores[seat] ?? now;
  const level = scene.seats[seat]?.bot ?? scene.seats[seat]?.stand_in;
  const role = level ? LEVEL_NAMES[level] : isYou(scene, seat) && "You";
  const name = nameOf(scene, seat);
  return [
    html("span", { class: "name" }, html("bdi", {}, name), role && role !== name && html("small", {}, role)),
    html("span", { class: "held", title: "Cards in hand" }, back(), hands[seat].length),
    html(
      "span",
      { class: "worth", title: "What the garden is worth" },
      html("b", {}, worth),
      change(worth - now),
    ),
    html("span", { class: "keepsakes", title: "Black tulips and actions played" }, keepsakes(gardens[seat])),
  ];
}

/** @param {number} seat @param {(target: string) => void} pick */
function createGarden(seat, pick) {
  const heading = html("h3");
  const words = html("p");
  const face = html("span", { class: "likeness" });
  const plate = html("span", { class: "plate" });
  const target = createTarget(`seat ${seat}`, pick);
  const plots = COLOURS.map((colour) => createPlot(seat, colour, pick));
  const element = html(
    "div",
    { class: "garden", "data-seat": seat },
    html("div", { class: "visually-hidden" }, heading, words),
    html("div", { class: "merchant", "aria-hidden": true }, face, plate),
    html(
      "div",
      { class: "bed" },
      plots.map((plot) => plot.element),
    ),
    target.button,
  );

  /** @param {Moment} moment */
  function draw(moment) {
    const { scene } = moment;
    const { state } = scene;
    const sitter = scene.seats[seat] ?? { name: "" };
    set(element, { "aria-current": state.turn === seat, "data-winner": state.winners.includes(seat) });
    fill(heading, whose(scene, seat, "garden"), sitter.bot && ` (${LEVEL_NAMES[sitter.bot]})`);
    fill(words, gardenInWords(state, seat));
    refresh(face, sitter, () => portrait(sitter));
    fill(plate, nameplate(moment, seat));
    for (const plot of plots) plot.draw(moment);
    target.draw(moment, `Take from ${sitter.name}, who holds ${counted(state.hands[seat].length, "card")}`);
  }
  return { element, draw };
}

/** @param {(target: string) => void} pick */
export function createGardens(pick) {
  const heading = html("h2", { class: "visually-hidden" }, "Gardens");
  const element = html("section", { class: "gardens" });
  /** @type {ReturnType<typeof createGarden>[]} */
  let gardens = [];

  /** @param {Moment} moment */
  function draw(moment) {
    const { seats } = moment.scene;
    if (gardens.length !== seats.length) {
      gardens = seats.map((_, seat) => createGarden(seat, pick));
      fill(
        element,
        heading,
        gardens.map((garden) => garden.element),
      );
    }
    for (const garden of gardens) garden.draw(moment);
  }
  return { element, draw };
}
