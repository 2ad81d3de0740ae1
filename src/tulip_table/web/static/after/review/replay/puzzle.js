/** "Try again from here": the board as the player saw it, and a verdict on their move. Nothing is saved. */

import { announce } from "../../../shared/announce.js";
import { get, reasonFor } from "../../../shared/api.js";
import { toast } from "../../../shared/dialogs.js";
import { fill, find, html } from "../../../shared/dom.js";
import { sentences, t } from "../../../shared/messages.js";
import { listenForKeys } from "../../../table/keys.js";
import { costIn, isReal } from "../measure.js";

/** @import { Scene } from "../../../table/types.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Decision, Review } from "../types.js" */

const showStage = () => find("#stage").scrollIntoView({ block: "nearest" });

/** @param {Element} element */
function isOnScreen(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && top >= 0 && bottom <= innerHeight;
}

export class Puzzles {
  /** @type {{decision: Decision, rest: Decision[], review: Review, scene: Scene} | null} */
  #open = null;
  /** @type {Element | null} */
  #opener = null;
  #panel = find("#puzzle");

  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    playback.watch(this, () => this.#putAway());
    listenForKeys(() => (this.#open ? playback.board.keys : []));
  }

  /** @param {Decision[]} decisions @param {Review} review */
  async begin([decision, ...rest], review) {
    if (!decision) return;
    if (!this.#panel.contains(document.activeElement)) this.#opener = document.activeElement;
    const { playback } = this;
    try {
      const { state, previews } = await get(`api/replays/${playback.replay.id}/puzzles/${decision.entry}`);
      await playback.goNear(decision.entry);
      const scene = { ...playback.scene(decision.entry), state, previews, mine: [decision.seat], live: true };
      this.#open = { decision, rest, review, scene };
      playback.board.show(scene);
    } catch (error) {
      toast(reasonFor(error));
      return;
    }
    find("#transport").hidden = true;
    this.#panel.hidden = false;
    const played = this.#describe(decision.move);
    this.#say(
      t("Find a better move"),
      t("In the game it was “{move}”. Nothing you try here is saved.", { move: played }),
      false,
    );
  }

  /** The board calls this with the player's move. @param {string} move */
  answer(move) {
    if (!this.#open) return;
    const { decision, review, scene } = this.#open;
    /** @param {string} wanted */
    const value = (wanted) => decision.options.find((option) => option.move === wanted)?.value ?? Number.NaN;
    const loss = Math.abs(value(decision.best) - value(move));
    if (move === decision.best || (review.exact && !Number.isNaN(loss) && !isReal(loss))) {
      this.#reveal(review.exact ? t("That is the best move!") : t("That is Hard’s move!"), move);
      return;
    }
    this.#afresh(scene);
    const amount = costIn(review.measure, loss);
    const cost = review.exact
      ? // Translators: "It" is a move, which costs such as "1.5 points" or "4% of a win".
        t("It gives up {amount}.", { amount })
      : t("Hard reckons that it gives up about {amount}.", { amount });
    const better = loss < decision.cost && isReal(loss - decision.cost);
    const title =
      move === decision.move
        ? t("That was the move in the game")
        : better
          ? t("Better, but not best")
          : t("Not that one");
    this.#say(title, sentences(cost, t("Have another go.")), false);
  }

  /** A board keeps its picks while the position stays live, so it is stilled first. @param {Scene} scene */
  #afresh(scene) {
    this.playback.board.show(this.playback.scene(0));
    this.playback.board.show(scene);
  }

  /** @param {string} title @param {string} move */
  #reveal(title, move) {
    if (!this.#open) return;
    const { decision, review, scene } = this.#open;
    this.#afresh(scene);
    this.playback.board.showHint({ ...review, ...decision, move });
    const why =
      move === decision.best
        ? decision.why
        : t("It is as good as “{move}”.", { move: this.#describe(decision.best) });
    this.#say(title, why, true);
  }

  /** @param {string} title @param {string} text @param {boolean} solved */
  #say(title, text, solved) {
    if (!this.#open) return;
    const { decision, rest, review } = this.#open;
    /** @param {string} label @param {() => unknown} onclick @param {string} [look] */
    const button = (label, onclick, look = "") =>
      html("button", { type: "button", class: `button ${look}`, onclick }, label);
    const heading = html("h3", { tabindex: -1 }, title);
    const actions = [
      !solved && button(t("Show me"), () => this.#reveal(this.#describe(decision.best), decision.best)),
      solved && rest.length > 0 && button(t("Next puzzle"), () => this.begin(rest, review), "primary"),
      button(t("Back to the replay"), () => this.#leave(), "quiet"),
    ];
    fill(this.#panel, heading, html("p", {}, text), html("div", { class: "actions" }, actions));
    this.#panel.classList.toggle("solved", solved);
    heading.focus({ preventScroll: true });
    showStage();
    announce(text);
  }

  #leave() {
    this.#putAway();
    showStage();
    // The focus goes back where it came from, unless that would take the replay off the screen.
    const opener =
      this.#opener instanceof HTMLElement && isOnScreen(this.#opener) ? this.#opener : find("#scrubber");
    opener.focus({ preventScroll: true });
  }

  #putAway() {
    if (!this.#open) return;
    const { entry } = this.#open.decision;
    this.#open = null;
    this.#panel.hidden = true;
    find("#transport").hidden = false;
    this.playback.board.showHint(null);
    this.playback.board.show(this.playback.scene(entry));
  }

  /** @param {string} move */
  #describe(move) {
    return this.#open ? this.playback.board.describeMove(move, this.#open.scene) : move;
  }
}
