/** What MDN's compatibility data says of the oldest browsers that the pages work in. */

import { createRequire } from "node:module";

export const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = { safari: "16.4", safari_ios: "16.4", firefox: "121", chrome: "117" };

const compare = (one, other) => one.replace("≤", "").localeCompare(other, "en", { numeric: true });

function covers({ version_added: added, version_removed: removed, flags }, version) {
  return !flags && added && compare(added, version) <= 0 && !(removed && compare(removed, version) <= 0);
}

/** The browsers that lack a feature. With `prefix`, the prefixed form will do as well. */
export function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const counts = (way) => !way.alternative_name && (!way.prefix || way.prefix === prefix);
  return Object.entries(OLDEST)
    .filter(
      ([browser, version]) => ![support[browser]].flat().some((way) => counts(way) && covers(way, version)),
    )
    .map(([browser, version]) => `${browser} ${version}`);
}
