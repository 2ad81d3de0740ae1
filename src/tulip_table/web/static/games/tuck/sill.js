/** What stands on the sill: whoever is playing, the dice with whose turn it is, and the score to beat. */

import { fill, html, set } from "../../shared/dom.js";
import { does, isYou } from "../../shared/words.js";
import { drawing, picture } from "./art.js";
import { createDice } from "./dice.js";
import { givenUp, justFinished, offered, seatInPlay, sum, turnScore } from "./moment.js";
import { createGhost, remark } from "./scienceboos.js";
import { moodOf } from "./seats.js";
import { nameOf, whose } from "./telling.js";

/** @import { Moment } from "./moment.js" */

/** @param {Moment} moment */
function turnLine(moment) {
  const { scene, ending } = moment;
  const seat = seatInPlay(moment);
  const score = turnScore(moment, seat);
  if (!ending && givenUp(scene)) return "Given up";
  if (!ending && scene.state.over) return "Game over";
  if (score === null) return whose(scene, seat, "turn");
  return score === 0
    ? `${does(scene, seat, "shut", "shuts")} the box!`
    : `${does(scene, seat, "score")} ${score}`;
}

/** @param {Moment} moment @param {boolean} shut */
function endingNote({ scene }, shut) {
  const { dice, turn } = scene.state;
  const why = shut ? "Every tulip is tucked." : `No tulips make ${sum(dice)}.`;
  if (turn === null) return why;
  return `${why} ${isYou(scene, turn) ? "You are" : `${nameOf(scene, turn)} is`} next.`;
}

/** The last throw is still explained after the box has changed, until the next one. @param {Moment} moment */
function freshBoxNote({ scene }) {
  const { dice, round, rounds } = scene.state;
  const before = justFinished(scene);
  if (before === undefined)
    return round > 1 ? `Round ${round} begins.` : scene.live ? "Throw the dice to begin." : "";
  const score = rounds.at(-1)[before];
  const who = isYou(scene, before) ? "You" : nameOf(scene, before);
  return score === 0 ? `${who} shut the box.` : `${who} stuck on ${sum(dice)} and scored ${score}.`;
}

/** @param {Moment} moment */
function note(moment) {
  const { scene, ending, peek } = moment;
  const { state } = scene;
  const moves = offered(moment);
  if (ending) return ending.landed ? endingNote(moment, ending.shut) : "";
  if (givenUp(scene)) return "";
  if (state.over) return endingNote(moment, state.open.length === 0);
  if (peek !== null && moves.length) return "Tap the tulips to go back to your box.";
  if (state.phase === "tuck")
    return moves.length
      ? `Pick tulips that add up to ${sum(state.dice)}.`
      : `Looking for ${sum(state.dice)}…`;
  if (state.open.length === scene.options.tulips) return freshBoxNote(moment);
  if (moves.length === 0) return "";
  return moves.length > 1 ? "One die or two? You choose." : "Throw again.";
}

/** The words and the figure on the tile. @param {Moment} moment @returns {[string, number | string]} */
function goal({ scene: { state, seats } }) {
  if (state.over) return [seats.length > 1 ? "Best score" : "Score", Math.min(...state.scores)];
  if (state.to_beat === null) return seats.length > 1 ? ["First to play", "–"] : ["Aim for", 0];
  if (state.to_beat === 0) return ["Score to tie", 0];
  return state.to_beat > 0 ? ["Score to beat", state.to_beat] : ["Behind by", -state.to_beat];
}

export function createSill() {
  const dice = createDice();
  const ghost = createGhost();
  const can = picture({ class: "tuck-can", viewBox: "0 0 100 100" }, drawing("scenery", "can"));
  const bubble = html("span", { class: "tuck-bubble" });
  const player = html("div", { class: "tuck-player", "aria-hidden": true }, can, ghost.element, bubble);
  const line = html("p", { class: "tuck-turn" });
  const aside = html("p", { class: "tuck-note" });
  const tile = html("p", { class: "tuck-goal" });
  const heading = html("h2", { class: "visually-hidden" }, "Dice");
  const element = html("div", { class: "tuck-throw" }, heading, player, dice.element, line, aside, tile);

  /** @param {Moment} moment */
  function drawPlayer(moment) {
    const seat = seatInPlay(moment);
    const name = nameOf(moment.scene, seat);
    const isBot = Boolean(moment.scene.seats[seat]?.bot);
    const mood = moodOf(moment, seat);
    if (isBot) ghost.draw(name, mood);
    set(can, { hidden: isBot });
    set(ghost.element, { hidden: !isBot });
    fill(bubble, isBot && moment.ending?.landed && remark(name, mood));
  }

  /** @param {Moment} moment */
  function draw(moment) {
    const { state } = moment.scene;
    drawPlayer(moment);
    dice.draw(state.dice, !moment.ending && !state.over && state.phase !== "tuck");
    fill(line, turnLine(moment));
    fill(aside, note(moment));
    // The scene's goal is already the next player's while a turn's end is being shown.
    if (moment.ending) return;
    const [words, figure] = goal(moment);
    fill(tile, html("span", {}, words), " ", html("b", {}, figure));
  }

  return { element, draw, tumble: dice.tumble };
}
