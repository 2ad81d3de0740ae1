/** Solo statistics, for one variant of the rules at a time. */

import { fill, html } from "../../shared/dom.js";
import { counted, percent } from "../../shared/words.js";
import { radioRow } from "../common/radio-row.js";
import { bedChart } from "./bed-chart.js";

/** @import { SoloFigures } from "./types.js" */

const BANDS = 15;

/** @param {SoloFigures[]} variants */
export function soloStatistics(variants) {
  const shown = html("div", { class: "solo" });
  /** @param {number} place */
  const show = (place) => variants[place] && fill(shown, tiles(variants[place]), scores(variants[place]));
  const games = variants.map((variant) => variant.games);
  const favourite = games.indexOf(Math.max(...games));
  const titles = variants.map((variant) => variant.title);
  show(favourite);
  return [
    titles.length > 1 ? radioRow("Rules", titles, favourite, show) : html("p", { class: "soft" }, titles),
    shown,
  ];
}

/** @param {SoloFigures} solo */
function tiles(solo) {
  /** @param {string} name @param {string | number} value @param {string} note */
  const tile = (name, value, note) =>
    html("div", {}, html("dt", {}, name), html("dd", { class: "numeral" }, value), html("dd", {}, note));
  const list = html(
    "dl",
    { class: "tiles" },
    tile("Lowest score", solo.lowest, `in ${counted(solo.games, "game")}`),
    tile("Average", solo.average.toFixed(1), `perfect play ${solo.perfect_average.toFixed(1)}`),
    tile(solo.feat, solo.feats, `perfect play ${((solo.perfect[0] ?? 0) * solo.games).toFixed(1)}`),
  );
  const notes = [
    solo.abandoned > 0 &&
      `${counted(solo.abandoned, "game")} given up: each counts, with the score that was left standing. `,
    solo.hinted > 0 && `Hints were used in ${counted(solo.hinted, "game")}.`,
  ];
  return html("div", { class: "stack" }, list, notes.some(Boolean) && html("p", { class: "soft" }, notes));
}

/** A score of 0 stands alone, and the rest go in even bands. @param {SoloFigures} solo */
function scores(solo) {
  const highest = solo.perfect.length - 1;
  const size = Math.ceil(highest / BANDS);
  const bands = [{ from: 0, to: 0 }];
  for (let from = 1; from <= highest; from += size)
    bands.push({ from, to: Math.min(highest, from + size - 1) });
  /** @param {number[]} byScore */
  const banded = (byScore) =>
    bands.map(({ from, to }) => byScore.slice(from, to + 1).reduce((a, b) => a + b, 0));
  const [finished, givenUp, chances] = [banded(solo.scores), banded(solo.given_up), banded(solo.perfect)];
  const observed = finished.map((count, band) => count + (givenUp[band] ?? 0));
  const labels = bands.map(({ from, to }) => (from === to ? String(from) : `${from}–${to}`));
  return bedChart({
    title: "Your scores, over those of perfect play",
    summary: `You average ${solo.average.toFixed(1)}, and perfect play ${solo.perfect_average.toFixed(1)}.`,
    labels,
    observed,
    expected: chances.map((chance) => chance * solo.games),
    names: ["Your games", "Perfect play, in as many games"],
    figures: () => ({
      columns: ["Score", "Finished", "Given up", "Your share", "Perfect play"],
      rows: labels.map((label, band) => [
        label,
        finished[band] ?? 0,
        givenUp[band] ?? 0,
        percent((observed[band] ?? 0) / solo.games),
        percent(chances[band] ?? 0),
      ]),
    }),
  });
}
