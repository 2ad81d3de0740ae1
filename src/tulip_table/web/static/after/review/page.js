/** The review page. The replay works at once; the review joins it when the server has worked it out. */

import { ApiError, get, reasonFor, statusOf } from "../../shared/api.js";
import { embedded, find, set } from "../../shared/dom.js";
import { percent, sentences, t } from "../../shared/messages.js";
import { sleep } from "../../shared/motion.js";
import { mountBoard } from "../../table/mount.js";
import { showFailure } from "../common/failure.js";
import { localiseTimes } from "../common/local-times.js";
import { showFindings } from "./findings.js";
import { attachControls } from "./replay/controls.js";
import { offerPlayingOn } from "./replay/play-on.js";
import { Playback } from "./replay/playback.js";
import { Puzzles } from "./replay/puzzle.js";
import { share } from "./share-dialog.js";

/** @import { Review } from "./types.js" */

const ASK_MILLISECONDS = 600;
const RETRY_MILLISECONDS = 3000;
const WAITS = {
  warming: t("The engine is warming up."),
  queued: t("This game is in line for its review."),
  working: t("Hard is going over every decision."),
};

/** @type {{id: string, game: string, link: string, onlyHere: boolean}} */
const { id, game, link, onlyHere } = embedded("replay");

/** @param {string} text @param {number} progress */
function showWait(text, progress) {
  find("#wait").textContent = text;
  set(find("#progress"), { value: progress }).textContent = percent(progress, 0);
}

/** Asks until the review is done, and outlasts a full queue or a server's restart. @returns {Promise<Review>} */
async function awaitReview() {
  for (;;) {
    /** @type {{status: keyof typeof WAITS | "done" | "failed", progress: number, review: Review}} */
    let answer;
    try {
      answer = await get(`api/replays/${id}/review`);
    } catch (error) {
      if (![0, 429, 502, 503].includes(statusOf(error))) throw error;
      showWait(reasonFor(error), 0);
      await sleep(RETRY_MILLISECONDS);
      continue;
    }
    if (answer.status === "done") return answer.review;
    if (answer.status === "failed")
      throw new ApiError(0, t("The review could not be worked out. The replay still works."));
    showWait(sentences(WAITS[answer.status], t("You can watch the replay meanwhile.")), answer.progress);
    await sleep(ASK_MILLISECONDS);
  }
}

async function openReplay() {
  /** @type {Puzzles | undefined} */
  let puzzles;
  const [replay, board] = await Promise.all([
    get(`api/replays/${id}`),
    mountBoard(game, find("#board"), { move: (move) => puzzles?.answer(move) }),
  ]);
  const playback = new Playback(replay, board);
  puzzles = new Puzzles(playback);
  attachControls(playback);
  offerPlayingOn(playback);
  return { playback, puzzles };
}

localiseTimes();
set(find("#share"), { onclick: () => share(link, onlyHere) });
try {
  const [{ playback, puzzles }, review] = await Promise.all([openReplay(), awaitReview()]);
  showFindings(review, playback, puzzles);
} catch (error) {
  showFailure(find("#verdict"), error);
}
