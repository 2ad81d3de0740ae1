/** The deck's counts, which everyone at the table may see, beside the cards that everyone has seen. */

import { openDialog } from "../../../shared/dialogs.js";
import { html } from "../../../shared/dom.js";
import { counted } from "../../../shared/words.js";
import { emblem } from "../cards/art.js";
import { CARDS, countOf, titled } from "../cards/cards.js";

/** @import { Scene } from "../../../table/types.js" */

const COLUMNS = ["In the deck", "In gardens", "Crashed"];

/** @param {Scene} scene */
export function showDeck({ state, options }) {
  const rows = CARDS.map((card) => {
    const figures = [options.deck[card], countOf(state.gardens.flat(), card), state.gone[card] ?? 0];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, emblem(card), titled(card)),
      figures.map((figure) => html("td", { class: "figure" }, figure)),
    );
  });
  const head = html(
    "tr",
    {},
    html("th", { scope: "col" }, "Card"),
    COLUMNS.map((column) => html("th", { scope: "col", class: "figure" }, column)),
  );
  const size = CARDS.reduce((sum, card) => sum + options.deck[card], 0);
  openDialog(
    "The deck",
    html("p", {}, `${counted(size, "card")} in all, ${state.pile} of them still in the pile.`),
    html("table", { class: "ledger card-ledger" }, html("thead", {}, head), html("tbody", {}, rows)),
  );
}
