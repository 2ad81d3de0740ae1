/** The Friends button in the bar, which doubles as the turn clock, and the dialog that it opens. */

import { announce } from "../shared/announce.js";
import { openDialog } from "../shared/dialogs.js";
import { find, html, svg } from "../shared/dom.js";
import { plural, t } from "../shared/messages.js";
import { REACTIONS } from "./marks.js";
import { button, redraw } from "./redraw.js";
import { showSeatLink } from "./seat-link.js";
import { houseRules, seatRows } from "./seats.js";

/** @import { Company } from "./types.js" */

const TWO_PEOPLE =
  "M9 5a3.5 3.5 0 1 0 .01 0M2.5 20c1-6.5 12-6.5 13 0M15.5 5.2a3.5 3.5 0 0 1 0 6.6M18 15.5c2 .8 3.2 2.3 3.5 4.5";
const HURRY_SECONDS = 10;

export class Panel {
  #company;
  #clock = html("span", { class: "turn-clock", role: "timer" });
  #seats = html("ol", { class: "friend-list" });
  #button;
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** @type {number | null} */
  #warnedOf = null;

  /** @param {Company} company */
  constructor(company) {
    this.#company = company;
    this.#button = html(
      "button",
      {
        type: "button",
        class: "tool",
        id: "friends-button",
        title: t("Friends"),
        onclick: () => this.open(),
      },
      svg(
        "svg",
        { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
        svg("path", { d: TWO_PEOPLE }),
      ),
      html("span", { class: "wide-only" }, t("Friends")),
      this.#clock,
    );
    find("#position-button").before(this.#button);
  }

  draw() {
    const { status, mode } = this.#company.table;
    this.#button.hidden = mode !== "friends" || status === "waiting" || status === "cancelled";
    this.#drawClock();
    if (this.#dialog?.open) redraw(this.#seats, find(".close", this.#dialog), seatRows(this.#company));
  }

  open() {
    const { table } = this.#company;
    const moveSeat = () => this.#closeAnd(() => showSeatLink(this.#company));
    this.#dialog = openDialog(
      t("Friends"),
      table.mine.length > 0 && this.#reactions(),
      this.#seats,
      html("p", { class: "soft" }, houseRules(this.#company)),
      table.mine.length > 0 &&
        table.status === "playing" &&
        button("move", t("Move my seat to another browser"), moveSeat),
    );
    this.draw();
  }

  #reactions() {
    const buttons = Object.entries(REACTIONS).map(([reaction, words]) =>
      button(reaction, words, () => this.#closeAnd(() => this.#company.act("reactions", { reaction }))),
    );
    return html("div", { class: "reactions", role: "group", "aria-label": t("Say something") }, buttons);
  }

  /** @param {() => unknown} action */
  #closeAnd(action) {
    this.#dialog?.close();
    action();
  }

  #drawClock() {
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
