/** The features that a style sheet uses. What `@supports` guards is left out. */

import { generate, parse, walk } from "css-tree";
import { lacking, MDN } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = MDN.css;
const FUNCTIONS = {
  ...types.image,
  ...types.gradient,
  ...types["easing-function"],
  ...types.color,
  ...types,
};
FUNCTIONS.linear = types["easing-function"]["linear-function"];

/** The features whose syntax is more than a name. */
const PATTERNS = [
  [/^content:.*\/\s*"/, "content with alternative text", properties.content.alt_text],
  [/\b(rgb|hsl|hwb|lab|lch|oklab|oklch|color)\(from /, "a relative colour", types.color.rgb.relative_syntax],
  [/^@container.*style\(/, "a style query", atRules.container.style_queries_for_custom_properties],
];

function featuresOf(node, within) {
  const named = (group, name) => [[name, lacking(group?.[name])]];
  switch (node.type) {
    case "Rule":
      return within.rule ? [["nesting", lacking(selectors.nesting)]] : [];
    case "Atrule":
      return within.rule ? [["nesting", lacking(selectors.nesting)]] : named(atRules, node.name);
    case "Raw":
      // The parser keeps as raw text a nested rule that it takes for a bad declaration.
      return node.value.includes("{") ? [["nesting", lacking(selectors.nesting)]] : [];
    case "Feature":
      return named(atRules.media, node.name);
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? [] : named(selectors, node.name);
    case "Function":
      return named(FUNCTIONS, node.name);
    case "Dimension":
      return named(types.length, node.unit);
    case "Identifier":
      return within.declaration ? keyword(within.declaration.property, node.name) : [];
    case "Declaration":
      return property(node.property, within.block);
    default:
      return [];
  }
}

function property(name, block) {
  const prefixed = block.children.some((other) => other.property === `-webkit-${name}`);
  return name.startsWith("-") ? [] : [[name, lacking(properties[name], prefixed && "-webkit-")]];
}

/** A keyword counts only where its property is known, so that one fault is told once. A phone has no cursor. */
function keyword(name, value) {
  const known = name !== "cursor" && lacking(properties[name]).length === 0;
  return known ? [[`${name}: ${value}`, lacking(properties[name]?.[value])]] : [];
}

function patternsIn(node) {
  if (node.type !== "Declaration" && node.type !== "Atrule") return [];
  const text = generate(node.type === "Atrule" ? { ...node, block: null } : node);
  return PATTERNS.filter(([pattern]) => pattern.test(text)).map(([, name, data]) => [name, lacking(data)]);
}

/** @returns {[line: number, feature: string, browsers: string[]][]} */
export function styleFeatures(source) {
  const found = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Atrule" && node.name === "font-face") return this.skip;
    for (const feature of [...featuresOf(node, this), ...patternsIn(node)]) {
      found.push([node.loc.start.line, ...feature]);
    }
  });
  return found;
}
