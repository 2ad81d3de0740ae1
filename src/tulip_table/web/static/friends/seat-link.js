/** Moving a seat to another browser by a private link. */

import { post, reasonFor } from "../shared/api.js";
import { ask, openDialog, toast } from "../shared/dialogs.js";
import { html } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { linkCard } from "./link.js";

/** @import { Company } from "./types.js" */

/** @param {Company} company */
export async function showSeatLink(company) {
  try {
    const link = await post(`${company.path}/seat-link`);
    const advice = t(
      "Open this link in the other browser. It works once, and whoever opens it gets your seat.",
    );
    openDialog(t("Move your seat"), html("p", {}, advice), linkCard(link, t("Your private link")));
  } catch (error) {
    toast(reasonFor(error));
  }
}

/** Asks first, so that nothing which merely opens the link uses it up. @param {Company} company */
export async function offerSeatFromLink(company) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return;
  const text = t("You will play in this browser from now on, and the other one will only watch.");
  const answer = await ask(t("Move your seat here?"), text, { move: t("Move it here"), wait: t("Not now") });
  if (answer === "move") await company.act("seat-link/follow", { token });
  history.replaceState(null, "", location.pathname);
}
