/** Sends the player's moves, each at most once. */

import { post, reasonFor, statusOf } from "../../shared/api.js";
import { toast } from "../../shared/dialogs.js";
import { t } from "../../shared/messages.js";
import { entriesIn } from "./connection.js";

/** @import { Playback } from "./playback.js" */

const DOUBLE_TAP_MILLISECONDS = 350;

export class Moves {
  /** Settles once the last move has been answered. @type {Promise<unknown>} */
  sending = Promise.resolve();
  #sentAt = -1;
  #lastMove = "";
  #playback;
  #refresh;
  #isSecondClick;

  /** @param {HTMLElement} boardRoot @param {Playback} playback @param {() => Promise<void>} refresh */
  constructor(boardRoot, playback, refresh) {
    this.#playback = playback;
    this.#refresh = refresh;
    this.#isSecondClick = watchClicks(boardRoot);
  }

  /** @param {string} move @param {string} [then] */
  make(move, then) {
    const position = entriesIn(this.#playback.table);
    if (!this.#playback.live || position === this.#sentAt) return;
    // The server can answer between the two halves of a double click, and the same move may then be legal again.
    if (move === this.#lastMove && this.#isSecondClick()) {
      this.#playback.redraw();
      return;
    }
    this.#sentAt = position;
    this.#lastMove = move;
    this.#playback.skip();
    this.sending = this.#send(move, then, position);
  }

  /** @param {string} move @param {string | undefined} then @param {number} position */
  async #send(move, then, position) {
    const { id, version } = this.#playback.table;
    try {
      this.#playback.accept(await post(`api/tables/${id}/moves?since=${position}`, { move, then, version }));
    } catch (error) {
      toast(
        statusOf(error) === 409 ? t("The table had moved on, so that move was not made.") : reasonFor(error),
      );
      this.#sentAt = -1;
      this.#playback.redraw();
      this.#refresh();
    }
  }
}

/**
 * @param {HTMLElement} root
 * @returns {() => boolean} Whether the event being handled is the second half of a double click or tap.
 */
function watchClicks(root) {
  let second = false;
  let byTouch = false;
  let clickedAt = -Infinity;
  root.addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), true);
  root.addEventListener("keydown", () => (byTouch = false), true);
  addEventListener("keydown", () => (second = false), true);
  /** Safari does not count taps in `detail`. @param {MouseEvent} event */
  const onClick = (event) => {
    second = event.detail > 1 || (byTouch && event.timeStamp - clickedAt < DOUBLE_TAP_MILLISECONDS);
    clickedAt = event.timeStamp;
  };
  root.addEventListener("click", onClick, true);
  return () => second;
}
