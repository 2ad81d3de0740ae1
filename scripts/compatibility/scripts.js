/**
 * The features that a module uses. tsc holds the language's own library to ES2023, so this looks at syntax, and at
 * the browser's names. It knows no types: a member counts as lacking when every interface that has one lacks it.
 * A name that the module tests for, with `"name" in owner`, is left out.
 */

import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import { lacking, MDN } from "./support.js";

/** Other interfaces have members called `state` or `label`, as the pages' own objects do. */
const INTERFACES = /Element$|^(Node|Document|Window|Navigator|Screen|Event|Animation|Clipboard)$/;

const members = new Map();
for (const [name, features] of Object.entries(MDN.api)) {
  if (lacking(features).length > 0) continue;
  for (const [member, feature] of Object.entries(features)) {
    members.set(member, [...(members.get(member) ?? []), { name, lacks: lacking(feature) }]);
  }
}

function member(name) {
  const owners = members.get(name) ?? [];
  if (owners.some(({ lacks }) => lacks.length === 0)) return [];
  return owners.find((owner) => INTERFACES.test(owner.name))?.lacks ?? [];
}

function staticMember(owner, name) {
  return lacking(MDN.api[owner]?.[`${name}_static`] ?? MDN.javascript.builtins[owner]?.[name]);
}

/** `navigator.wakeLock?.request()` is its own fallback. */
const isOptional = (node, parent) => parent.optional && (parent.object ?? parent.callee) === node;

/** @returns {[line: number, feature: string, browsers: string[]][]} */
export function scriptFeatures(source) {
  const found = [];
  const note = (node, name, browsers) => found.push([node.loc.start.line, name, browsers]);
  // Newer syntax than this throws, as it would in Safari 16.4.
  const tree = parse(source, { ecmaVersion: 2023, sourceType: "module", locations: true });
  ancestor(tree, {
    MemberExpression(node, _, path) {
      if (node.computed || node.property.type !== "Identifier" || isOptional(node, path.at(-2))) return;
      const { name } = node.property;
      note(node, name, [...member(name), ...staticMember(node.object.name, name)]);
    },
    Identifier(node) {
      if (/^[A-Z]/.test(node.name)) note(node, node.name, lacking(MDN.api[node.name]));
    },
    CallExpression(node, _, path) {
      const { name } = node.callee;
      if (name && !isOptional(node, path.at(-2))) note(node, name, lacking(MDN.api.Window[name]));
    },
    Property(node) {
      note(node, node.key.name, lacking(MDN.html.global_attributes[node.key.name]));
    },
  });
  return found.filter(([, name]) => !source.includes(`"${name}" in `));
}
