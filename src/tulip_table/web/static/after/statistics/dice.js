/** "Are the dice fair?": each thrower's counts beside the expected spread, under a plain verdict. */

import { html } from "../../shared/dom.js";
import { percent } from "../../shared/words.js";
import { bedChart } from "./bed-chart.js";

/** @import { Fit, Thrower } from "./types.js" */

const METHOD =
  "Each chart has a chi-squared test, which asks how often fair dice would stray at least as far from the hill. " +
  "The bar is set so that fair dice fail any of the tests only about once in 100 looks.";

/** @param {Thrower[]} throwers */
export function diceStatistics(throwers) {
  const columns = throwers.map(({ name, verdict, words, fits }) =>
    html(
      "div",
      { class: "stack" },
      html("h4", {}, name),
      html("p", { class: `notice ${verdict}` }, words),
      fits.map((fit) => fit.total > 0 && chart(name, fit)),
    ),
  );
  return [html("div", { class: "pair throwers" }, columns), html("p", { class: "soft" }, METHOD)];
}

/** @param {string} thrower @param {Fit} fit */
function chart(thrower, { title, unit, outcomes, observed, expected, total, p }) {
  const strays =
    p !== null && `Fair dice stray this far ${p < 0.001 ? "under 0.1%" : percent(p)} of the time.`;
  const drawn = bedChart({
    title,
    summary: `${thrower}: ${total} ${unit}.`,
    labels: outcomes,
    observed,
    expected,
    names: ["Thrown", "Expected"],
    height: 160,
    figures: () => ({
      columns: [title, "Thrown", "Expected"],
      rows: outcomes.map((outcome, place) => [
        outcome,
        observed[place] ?? 0,
        (expected[place] ?? 0).toFixed(1),
      ]),
    }),
  });
  if (strays) drawn.querySelector("figcaption")?.append(html("small", {}, strays));
  return drawn;
}
