/** What every page does for a device that can play offline. */

import { embedded } from "../shared/dom.js";
import { askWorker, ourRegistration } from "./worker.js";

// A browser stops a worker that has had nothing to do for half a minute, and the interpreter with it.
const NUDGE_MILLISECONDS = 10_000;

const { device, visitor } = document.body.dataset;
const registration = await ourRegistration();
const worker = registration?.active;

/** @param {ServiceWorker} worker */
function keepAwake(worker) {
  const nudge = () => document.hidden || askWorker(worker, "stayAwake").catch(() => {});
  // Python's start would hold up the page's own files.
  if (document.readyState === "complete") nudge();
  else addEventListener("load", nudge);
  setInterval(nudge, NUDGE_MILLISECONDS);
  document.addEventListener("visibilitychange", nudge);
}

/** A new release takes over only at the home page, so never in mid-turn. @param {ServiceWorker} waiting */
async function offerTheTurn(waiting) {
  if (location.href.split(/[?#]/)[0].replace(/index\.html$/, "") !== document.baseURI) return false;
  return askWorker(waiting, "takeOver");
}

if (worker) {
  addEventListener("online", () => askWorker(worker, "sendFinished"));
  // The files of this page's release have just gone from the device.
  if (device) navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  const replaced = registration.waiting && (await offerTheTurn(registration.waiting));
  if (device && !replaced) keepAwake(worker);
  if (visitor && !replaced) {
    const unsent = await askWorker(worker, "visit", visitor, embedded("saved-settings")).catch(() => null);
    // Elsewhere the player may be in the middle of something, and the next page will have them.
    if (unsent?.newSettings && document.querySelector("#device-news, #offline")) location.reload();
    else if (unsent && document.querySelector("#device-news"))
      (await import("./unsent.js")).tellOf(unsent, worker);
  }
}
