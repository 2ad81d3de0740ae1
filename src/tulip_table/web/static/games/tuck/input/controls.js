/** The buttons. Throw and Tuck never change places, so a second tap on one cannot land on the other. */

import { fill, html, set } from "../../../shared/dom.js";
import { isFinished, offered, offeredTucks, pickedMove, sum } from "../moment.js";

/** @import { Moment } from "../moment.js" */

/**
 * @typedef {object} Actions
 * @property {(dice: 1 | 2) => void} throwDice
 * @property {() => void} tuck
 * @property {() => void} clear
 * @property {() => void} hint
 */

/** @param {string} label @param {string} place @param {() => void} onclick */
const button = (label, place, onclick) =>
  html("button", { type: "button", class: `button ${place}`, onclick }, label);

/** @param {HTMLElement} control @param {boolean} works @param {boolean} [leads] */
function offer(control, works, leads = false) {
  set(control, { "aria-disabled": !works });
  control.classList.toggle("primary", works && leads);
}

/** @param {Actions} actions */
export function createControls(actions) {
  const twoDice = button("Throw", "tuck-main", () => actions.throwDice(2));
  const oneDie = set(
    button("One die", "tuck-minor", () => actions.throwDice(1)),
    { "aria-label": "Throw one die" },
  );
  const clear = set(button("Clear", "tuck-minor", actions.clear), { "aria-label": "Clear the picks" });
  const tuck = button("Tuck", "tuck-main", actions.tuck);
  const hint = button("Hint", "tuck-minor", actions.hint);
  const element = html("div", { class: "tuck-controls" }, twoDice, oneDie, clear, tuck, hint);

  /** Hides or shows a button, and keeps the focus on the board. @param {HTMLElement} control @param {boolean} shown */
  function reveal(control, shown) {
    if (!shown && document.activeElement === control) twoDice.focus();
    control.hidden = !shown;
  }

  /** @param {Moment} moment */
  function draw(moment) {
    const { scene, picks } = moment;
    const moves = offered(moment);
    const choosingDice = moves.includes("throw 1");
    const tally =
      offeredTucks(moment).length > 0 && html("small", {}, `${sum(picks)} of ${sum(scene.state.dice)}`);
    element.hidden = !scene.live && (Boolean(scene.replay) || scene.mine.length === 0);

    set(element, { "data-spent": isFinished(moment) });
    fill(twoDice, "Throw", choosingDice && [" ", html("small", {}, "two dice")]);
    fill(tuck, "Tuck", tally && [" ", tally]);
    offer(twoDice, moves.includes("throw 2"), true);
    offer(tuck, pickedMove(moment) !== undefined, true);
    offer(clear, picks.length > 0 && moves.length > 0);
    offer(hint, moves.length > 0);
    reveal(oneDie, choosingDice);
    reveal(clear, !choosingDice);
    reveal(hint, Boolean(scene.hints));
    set(twoDice, { "data-hinted": moment.hint === "throw 2" });
    set(oneDie, { "data-hinted": moment.hint === "throw 1" });
  }

  return { element, draw };
}
