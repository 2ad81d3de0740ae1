/** The view through the window: bulb fields and a mill, by day or by night. */

import { html, svg } from "../../shared/dom.js";
import { drawing, picture } from "./art.js";

export function drawView() {
  const slice = "xMidYMax slice";
  return html(
    "div",
    { class: "tuck-view" },
    picture({ class: "tuck-sun", viewBox: "-50 -50 100 100" }, drawing("scenery", "sun-and-moon")),
    picture(
      { class: "tuck-sky", viewBox: "0 0 1200 400", preserveAspectRatio: "xMidYMin slice" },
      drawing("scenery", "sky"),
    ),
    picture(
      { class: "tuck-land", viewBox: "0 0 1200 300", preserveAspectRatio: slice },
      drawing("scenery", "land"),
      svg(
        "g",
        { transform: "translate(850 76)" },
        drawing("scenery", "mill"),
        drawing("scenery", "sails", { class: "tuck-sails" }),
      ),
    ),
    html("div", { class: "tuck-lace" }),
  );
}
