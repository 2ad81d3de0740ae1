/** What stands on the sill: whoever is playing, the dice with whose turn it is, and the score to beat. */

import { fill, html, set } from "../../../shared/dom.js";
import { isYou, nameOf } from "../../../shared/words.js";
import { drawing, picture } from "../art/art.js";
import { givenUp, offered, seatInPlay, sum, turnScore } from "../moment.js";
import { createGhost, remark } from "../seats/scienceboos.js";
import { moodOf } from "../seats/seats.js";
import { createDice } from "./dice.js";

/** @import { Moment } from "../moment.js" */

/** @param {Moment} moment */
function turnLine(moment) {
  const { scene, ending } = moment;
  const seat = seatInPlay(moment);
  const score = turnScore(moment, seat);
  if (!ending && givenUp(scene)) return "Given up";
  if (!ending && scene.state.over) return "Game over";
  const you = isYou(scene, seat);
  const name = html("bdi", {}, nameOf(scene, seat));
  if (score === null) return you ? "Your turn" : [name, "’s turn"];
  if (score === 0) return you ? "You shut the box!" : [name, " shuts the box!"];
  return you ? `You score ${score}` : [name, ` scores ${score}`];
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
  const ended = scene.history?.findLast((event) => event.type === "turn_ended");
  if (!ended) return scene.live && scene.state.dice.length === 0 ? "Throw the dice to begin." : "";
  const who = isYou(scene, ended.seat) ? "You" : nameOf(scene, ended.seat);
  return ended.shut
    ? `${who} shut the box.`
    : `${who} threw ${sum(scene.state.dice)} and scored ${ended.score}.`;
}

/** @param {Moment} moment */
function note(moment) {
  const { scene, ending, peek } = moment;
  const { state } = scene;
  const moves = offered(moment);
  const score = turnScore(moment, seatInPlay(moment));
  if (score !== null) return endingNote(moment, score === 0);
  if (ending || givenUp(scene)) return "";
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
  if (state.to_beat === null) return seats.length > 1 ? ["No score to beat yet", ""] : ["Aim for", 0];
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
