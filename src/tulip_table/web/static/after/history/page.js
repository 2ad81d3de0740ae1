/** The history page: local times, and importing a record. */

import { ApiError, post, reasonFor } from "../../shared/api.js";
import { find, set } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { localiseTimes } from "../common/local-times.js";

const picker = /** @type {HTMLInputElement} */ (find("#record-file"));
const complaint = find("#import-complaint");

/** The bytes go as they are, since the server knows the encodings that a record may come in. @param {File} file */
async function upload(file) {
  const largest = Number(picker.dataset.largest);
  if (file.size > largest)
    throw new ApiError(
      413,
      t("That file is too large: a record is at most {size} kB.", { size: largest / 1024 }),
    );
  const answer = await post("api/replays", file);
  location.assign(new URL(`tables/${answer.id}/review`, document.baseURI));
}

async function importPicked() {
  const file = picker.files?.[0];
  if (!file) return;
  complaint.textContent = "";
  try {
    await upload(file);
  } catch (error) {
    complaint.textContent = t("{file}: {reason}", { file: file.name, reason: reasonFor(error) });
  }
  picker.value = ""; // So that the same file, once mended, can be picked again.
}

localiseTimes();
set(picker, { onchange: importPicked });
set(find("#import"), { onclick: () => picker.click() });
