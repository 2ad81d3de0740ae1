/** The guided first game: a real, short game against Easy, with a guide who talks it through. */

import { fill, find, html, set } from "../../shared/dom.js";
import { gameFile, loadStyles } from "../../shared/files.js";
import { t } from "../../shared/messages.js";
import { ownName } from "../../shared/settings.js";
import { portrait } from "./cards/art.js";
import { lessonOnChoice, ON_YOUR_OWN, THE_END, TOUR, TURN_LESSONS } from "./guide/lessons.js";

/** @import { Classroom, Scene } from "../../table/types.js" */
/** @import { Lesson } from "./guide/lessons.js" */
/** @import { Moment } from "./types.js" */

/** Few cards, and most of them in two colours, so that a crash comes early. */
const SHORT_DECK = {
  red: 9,
  yellow: 9,
  blue: 5,
  orange: 2,
  pink: 2,
  purple: 2,
  black: 4,
  exchange: 2,
  variation: 2,
  draw: 2,
};

/** Chooses one lesson for each of the player's turns after the first. */
function createSyllabus() {
  const untaught = new Set(TURN_LESSONS);
  let lesson = ON_YOUR_OWN;
  let pile = -1;
  return (/** @type {Scene} */ scene) => {
    if (scene.state.pile === pile) return lesson;
    pile = scene.state.pile;
    const due = [...untaught].find((teach) => teach(scene));
    if (due) untaught.delete(due);
    lesson = due?.(scene) || ON_YOUR_OWN;
    return lesson;
  };
}

/** @param {Classroom} classroom */
export async function teach({ coach, boardRoot, announce, sit }) {
  await loadStyles(gameFile("market", "guide/guide.css"));
  const lessonForTurn = createSyllabus();
  const words = html("p");
  const next = html(
    "button",
    { type: "button", class: "button primary", hidden: true, onclick: goOn },
    t("Next"),
  );
  const leave = html("a", { class: "button primary", href: "new/market", hidden: true }, t("New game"));
  const heading = html("h2", { class: "visually-hidden" }, t("Your guide"));
  fill(
    set(coach, { class: "guide" }),
    heading,
    portrait({ name: "Saskia", bot: "hard" }),
    words,
    next,
    leave,
  );
  let stop = 0;
  let said = "";
  /** @type {Moment} */
  let moment;

  /** While cards are moving, the last lesson stays to be read. */
  function lessonNow() {
    const { scene } = moment;
    if (scene.state.over) return THE_END;
    if (!scene.live) return undefined;
    const begun = scene.history?.some((event) => event.type === "played");
    return lessonOnChoice(moment) ?? (begun ? lessonForTurn(scene) : TOUR[stop]);
  }

  /** @param {Lesson | undefined} lesson */
  function say(lesson) {
    set(boardRoot, { "data-lesson": lesson?.light });
    next.hidden = !lesson || !TOUR.slice(0, -1).includes(lesson);
    leave.hidden = lesson !== THE_END;
    if (!lesson || lesson.text === said) return;
    said = lesson.text;
    fill(words, lesson.text);
    announce(lesson.text);
  }

  function goOn() {
    stop++;
    say(lessonNow());
    if (next.hidden) find(".slot", boardRoot).focus();
  }

  boardRoot.addEventListener("moment", (event) => {
    moment = /** @type {CustomEvent<Moment>} */ (event).detail;
    if (moment.choice.card) stop = TOUR.length - 1;
    say(lessonNow());
  });
  await sit(
    {
      options: { deck: SHORT_DECK },
      seats: [{ name: ownName() || "You" }, { bot: "easy" }],
      practice: true,
    },
    () => {},
  );
}
