// ESLint rules that refuse what the oldest supported browsers lack, by MDN's browser-compat data.
import { createRequire } from "node:module";

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { Rule } from "eslint" */
/** @typedef {Identifier | undefined} Feature */

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = /** @type {const} */ ({ chrome: "100", firefox: "115", safari: "16.4" });

/** @type {(first: string, second: string) => boolean} */
const isAtMost = (first, second) => first.replace("≤", "").localeCompare(second, "en", { numeric: true }) <= 0;

/**
 * The oldest browsers that lack a feature; none if the data doesn't know it.
 * @param {Feature} feature
 * @param {string} [prefix] a vendor's, where that spelling is given too
 */
function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  return Object.entries(support ? OLDEST : {})
    .filter(([browser, version]) => {
      const statements = [support?.[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat();
      return !statements.some(
        ({ version_added: added, version_removed: removed, flags, alternative_name: alias, prefix: needed }) =>
          added &&
          isAtMost(added, version) &&
          !(removed && isAtMost(removed, version)) &&
          !flags &&
          !alias &&
          (!needed || needed === prefix),
      );
    })
    .map((entry) => entry.join(" "));
}

/**
 * A rule's options are names to let pass.
 * @param {(check: (node: any, name: string, features: Feature[], prefix?: string) => void, context: any) => object} listen
 *   `check` passes a name if any of the features that it may stand for is supported
 * @returns {Rule.RuleModule}
 */
const rule = (listen) => ({
  meta: { schema: { type: "array", items: { type: "string" } } },
  create: (context) => ({
    ...listen((node, name, features, prefix) => {
      const gaps = features.filter((feature) => feature?.__compat).map((feature) => lacking(feature, prefix));
      if (gaps.length === 0 || gaps.some(({ length }) => length === 0) || context.options.includes(name)) return;
      context.report({ node, message: `${name} is missing from ${gaps[0].join(", ")}.` });
    }, context),
  }),
});

/** A linter knows no types, so a member is judged by its name among the kinds of object that a page commonly has. */
const COMMON_APIS =
  /^(Abort|Blob|CanvasRenderingContext2D|Clipboard|CSSStyle(Sheet|Declaration)$|CustomElement|Data|Document$|DOM|Element$|Event|File$|History|HTML|Location|Navigator$|Node$|Performance$|Readable|Response|ShadowRoot|URL$|URLSearch|Window$|Worker$)|(Keyboard|Message|Mouse|Pointer|Touch|Wheel)Event$/;
/** @type {Identifier[]} */
const commonObjects = [
  ...Object.keys(api).flatMap((name) => (COMMON_APIS.test(name) ? [api[name]] : [])),
  ...Object.keys(javascript.builtins).map((name) => javascript.builtins[name]),
];

const scripts = rule((check, { sourceCode }) => {
  /** @param {string} name */
  const globalsNamed = (name) => [api[name], javascript.builtins[name], api.Window[name]];
  /** @param {any} key */
  const checkMember = (key) => {
    if (key.type !== "Identifier") return;
    check(
      key,
      key.name,
      commonObjects.map((members) => members[key.name]),
    );
  };
  return {
    "Program:exit"() {
      const { references, through } = sourceCode.scopeManager.globalScope;
      const declared = sourceCode.scopeManager.globalScope.variables.flatMap(
        (/** @type {any} */ each) => each.references,
      );
      for (const { identifier } of new Set([...references, ...through, ...declared])) {
        const { name, parent } = identifier;
        check(identifier, name, globalsNamed(name));
        if (parent.type === "NewExpression") check(parent, `new ${name}`, [api[name]?.[name]]);
        if (parent.object !== identifier) continue;
        const member = parent.property.name;
        const statics = [api[name]?.[`${member}_static`], javascript.builtins[name]?.[member]];
        check(parent, `${name}.${member}`, /^(window|self|globalThis)$/.test(name) ? globalsNamed(member) : statics);
      }
    },
    /** @param {any} node */
    "MemberExpression[computed=false]": (node) => /^[A-Z]/.test(node.object.name) || checkMember(node.property),
    /** @param {any} node */
    "CallExpression[callee.property.name='assign'] > ObjectExpression > Property": (node) => checkMember(node.key),
  };
});

/** @param {string} unit */
function unitFeature(unit) {
  const { length } = css.types;
  if (unit.startsWith("cq")) return length.container_query_length_units;
  return /^[dls]v/.test(unit) ? length.viewport_percentage_units_dynamic : length[unit];
}

const styles = rule((check, { sourceCode }) => ({
  /** @param {any} node */
  Declaration(node) {
    const property = css.properties[node.property];
    const prefixed = sourceCode.getText(sourceCode.getParent(node)).includes(`-webkit-${node.property}:`);
    check(node, node.property, [property], prefixed ? "-webkit-" : undefined);
    // A custom property's value isn't parsed, so every value is read as text.
    const value = sourceCode.getText(node.value).replace(/"[^"]*"|--[\w-]+|#\w+/g, "");
    for (const [, unit, word, call] of value.matchAll(/\d([a-z]+)|([a-z][a-z-]*)(\()?/g)) {
      if (unit) check(node, unit, [unitFeature(unit)]);
      else if (call) check(node, `${word}()`, [css.types[word], css.types.color[word], css.types.gradient[word]]);
      else if (lacking(property).length === 0) check(node, `${node.property}: ${word}`, [property?.[word]]);
    }
  },
  /** @param {any} node */
  "PseudoClassSelector, PseudoElementSelector": (node) => check(node, `:${node.name}`, [css.selectors[node.name]]),
  /** @param {any} node */
  Atrule: (node) => check(node, `@${node.name}`, [css["at-rules"][node.name]]),
  /** @param {any} node */
  FeatureRange: (node) => check(node, "A range in a media query", [css["at-rules"].media.range_syntax]),
  /** @param {any} node */
  "Rule Rule": (node) => check(node, "Nesting", [css.selectors.nesting]),
}));

export default { rules: { scripts, styles } };
