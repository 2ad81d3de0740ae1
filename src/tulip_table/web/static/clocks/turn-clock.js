/** The turn clock. */

import { announce } from "../shared/announce.js";
import { find, html } from "../shared/dom.js";
import { plural } from "../shared/messages.js";

/** @import { Company } from "../friends/types.js" */

const HURRY_SECONDS = 10;

export class TurnClock {
  #company;
  #clock = html("span", { class: "turn-clock", role: "timer" });
  /** @type {number | null} */
  #warnedOf = null;

  /** @param {Company} company */
  constructor(company) {
    this.#company = company;
    find("#friends-button").append(this.#clock);
  }

  draw() {
    const { table, now } = this.#company;
    const ends = table.clock_ends_at;
    const left = ends === null ? null : Math.min(table.clock, Math.max(0, Math.ceil(ends - now())));
    const shown = left === null ? "" : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (this.#clock.textContent !== shown) this.#clock.textContent = shown;
    const hurry = left !== null && left <= HURRY_SECONDS && table.state.legal.length > 0;
    this.#clock.classList.toggle("hurry", hurry);
    if (hurry && this.#warnedOf !== ends) {
      this.#warnedOf = ends;
      announce(plural("{count} second left for your move.", "{count} seconds left for your move.", left));
    }
  }
}
