/** The features that a template or a drawing uses: elements, attributes, and colours in attributes. */

import { styleFeatures } from "./styles.js";
import { lacking, MDN } from "./support.js";

const TAG = /<([a-z][\w-]*)((?:"[^"]*"|[^">])*)>/g;
const ATTRIBUTE = /([\w-]+)(?:="([^"]*)")?/g;
const PAINTS = ["fill", "stroke", "stop-color", "color"];

function attributeFeatures(element, [, name, value]) {
  const feature = MDN.html.elements[element]?.[name] ?? MDN.html.global_attributes[name];
  const paints = PAINTS.includes(name) ? styleFeatures(`a { color: ${value} }`) : [];
  return [[name, lacking(feature)], ...paints.map(([, ...paint]) => paint)];
}

/** @returns {[line: number, feature: string, browsers: string[]][]} */
export function markupFeatures(source) {
  const markup = source.replace(/\{\{.*?\}\}|\{%.*?%\}/g, "");
  return [...markup.matchAll(TAG)].flatMap(({ 1: element, 2: attributes, index }) => {
    const line = markup.slice(0, index).split("\n").length;
    const features = [...attributes.matchAll(ATTRIBUTE)].flatMap((each) => attributeFeatures(element, each));
    return [[`<${element}>`, lacking(MDN.html.elements[element])], ...features].map((each) => [
      line,
      ...each,
    ]);
  });
}
