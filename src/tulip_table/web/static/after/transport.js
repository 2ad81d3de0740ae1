/** The replay's buttons, slider, arrow keys and caption. */

import { announce } from "../shared/announce.js";
import { find, set } from "../shared/dom.js";

/** @import { Player } from "./player.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {Player} player */
export function attachTransport(player) {
  const controls = find("#transport");
  const slider = /** @type {HTMLInputElement} */ (find("#scrubber"));
  const [back, forward, run] = [find("#back"), find("#forward"), find("#run")];

  /** @param {number} steps */
  function step(steps) {
    const from = player.stop;
    player.go(from + steps);
    if (player.stop !== from) announce(player.caption);
  }

  function update() {
    const place = `Move ${player.stop} of ${player.last}`;
    slider.value = String(player.stop);
    set(slider, {
      "aria-valuetext": `${place}. ${player.caption}`,
      "--done": player.stop / (player.last || 1),
    });
    set(back, { "aria-disabled": player.stop === 0 });
    set(forward, { "aria-disabled": player.stop === player.last });
    set(run, { "aria-label": player.running ? "Pause" : "Play", "data-running": player.running });
    find("#place").textContent = place;
    find("#caption").textContent = player.caption;
    if (player.running) announce(player.caption);
  }

  set(slider, { max: player.last, oninput: () => player.go(slider.valueAsNumber) });
  set(back, { onclick: () => step(-1) });
  set(forward, { onclick: () => step(1) });
  set(run, { onclick: () => (player.running ? player.go(player.stop) : player.run()) });
  set(find("#position"), { onclick: () => announce(player.board.position(player.scene(player.length))) });
  document.addEventListener("keydown", (event) => {
    const steps = ARROWS[event.key];
    if (!steps || controls.hidden || arrowsAreTaken(event)) return;
    event.preventDefault();
    step(steps);
  });
  player.watch(controls, update);
  update();
  controls.hidden = false;
}

/** By the browser's own shortcuts, or by a control that has the focus. @param {KeyboardEvent} event */
function arrowsAreTaken(event) {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  return (
    modified || (event.target instanceof Element && event.target.closest("input, select, dialog, .figures"))
  );
}
