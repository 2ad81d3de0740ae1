/** A game's referee is a server or the device, and its id says which. The service worker reads this file too. */

/** The header that a page made by the device puts on its requests, so that the device answers them. */
export const ON_DEVICE = "Tulip-On-Device";

/** @param {string | undefined} id Of a table or a replay. */
export const isOnDevice = (id) => Boolean(id?.startsWith("device-"));
