/** Starts the table page: a live table, or a game's lesson. */

import { embedded } from "../shared/dom.js";
import { showFailure } from "./frame/frame.js";
import { sit } from "./sitting.js";

/** @type {{game: string, table: string | null}} */
const { game, table } = embedded("sitting");

try {
  if (table) await sit(game, table);
  else await (await import("./lesson.js")).startLesson(game);
} catch (error) {
  showFailure(error);
}
