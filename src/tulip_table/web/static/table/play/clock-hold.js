/** Has the player's clock wait while their board is still playing back what came before their move. */

import { post } from "../../shared/api.js";
import { isMyTurn } from "./playback.js";
import { serverTime } from "./server-time.js";

/** @import { Playback } from "./playback.js" */

// A playback as short as this is over before a request could be answered.
const BLINK_MILLISECONDS = 200;

export class ClockHold {
  #playback;
  #holding = false;
  /** @type {number | null} */
  #askedAbout = null;
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
  }

  /** A table has arrived. */
  consider() {
    if (this.#playback.table.clock) setTimeout(() => this.#holdIfBehind(), BLINK_MILLISECONDS);
  }

  /** The board has caught up. */
  release() {
    if (this.#holding && isMyTurn(this.#playback.table)) this.#send("start");
    this.#holding = false;
  }

  #holdIfBehind() {
    const { table, playing } = this.#playback;
    const ends = table.clock_ends_at;
    if (!playing || !isMyTurn(table) || ends === null || ends === this.#askedAbout) return;
    const waitsAlready = this.#holding && ends > serverTime() + table.clock;
    this.#askedAbout = ends;
    this.#holding = true;
    if (!waitsAlready) this.#send("hold");
  }

  /** In order, or a late hold would undo the start. @param {"hold" | "start"} action */
  #send(action) {
    const { id, version } = this.#playback.table;
    this.#sending = this.#sending
      .then(() => post(`api/tables/${id}/clock/${action}`, { version }))
      // If the clock will not wait, then the playback must not.
      .catch(() => this.#playback.skip());
  }
}
