/** Lists what the pages in a folder use that one of the oldest browsers lacks. Usage: node check.js FOLDER */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { markupFeatures } from "./markup.js";
import { scriptFeatures } from "./scripts.js";
import { styleFeatures } from "./styles.js";

const READERS = {
  ".css": styleFeatures,
  ".js": scriptFeatures,
  ".html": markupFeatures,
  ".svg": markupFeatures,
};

/** A browser that lacks one of these passes over it, and the page works as well. */
const HARMLESS = new Set([
  "autocapitalize",
  "field-sizing",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "text-wrap-style",
]);

function faultsIn(file) {
  try {
    return (READERS[extname(file)]?.(readFileSync(file, "utf8")) ?? [])
      .filter(([, feature, browsers]) => browsers.length > 0 && !HARMLESS.has(feature))
      .map(([line, feature, browsers]) => `${file}:${line}: ${feature} is not in ${browsers.join(", ")}`);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`${file}: its syntax is wrong, or newer than ES2023: ${error.message}`];
  }
}

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : [path];
  });

const faults = filesIn(process.argv[2]).flatMap(faultsIn);
for (const fault of new Set(faults)) console.log(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
