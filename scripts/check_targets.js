/**
 * Holds a built site to the browsers in site/targets.json, and prints what they lack. tests/site runs it.
 *
 *   node scripts/check_targets.js SITE SOURCES...
 *
 * Syntax and styles are read from the built files. Web APIs are read from the sources, where types tell whose
 * method a name is; bundling adds none and replaces none. What a browser has is taken from MDN's data.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import * as css from "css-tree";
import { transformSync } from "esbuild";
import ts from "typescript";

const require = createRequire(import.meta.url);
const data = require("@mdn/browser-compat-data");
const TARGETS = require("../src/lianliankan/site/targets.json");
const BROWSERS = {
  chrome: ["chrome", "chrome_android", "webview_android"],
  firefox: ["firefox"],
  ios: ["safari_ios", "webview_ios"],
  safari: ["safari"],
};

/** What the page asks for before it uses it, or looks well without. A name also stands for all below it. */
const OPTIONAL = [
  "api.CanvasRenderingContext2D.imageSmoothingQuality",
  "api.Document.exitFullscreen",
  "api.Document.fullscreenEnabled",
  "api.Element.requestFullscreen",
  "api.Navigator.canShare",
  "api.Navigator.serviceWorker",
  "api.Navigator.share",
  "api.Navigator.vibrate",
  "api.ServiceWorker",
  "api.ServiceWorkerContainer",
  "api.ServiceWorkerRegistration",
  "css.properties.cursor",
  "css.properties.font-family.ui-monospace",
  "css.properties.font-variant-emoji",
  "css.properties.forced-color-adjust",
  "css.properties.resize",
  "css.properties.scrollbar-color",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap-style",
  "css.properties.user-select.none",
];

const [site, ...sources] = process.argv.slice(2);
const faults = new Set();

const filesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : resolve(folder, entry.name),
  );
const isAtMost = (version, target) =>
  typeof version === "string" && version.replace("≤", "").localeCompare(target, "en", { numeric: true }) <= 0;
const entryAt = (name) => name.split(".").reduce((parent, part) => parent?.[part], data)?.__compat;

/** Checks the first of these features that MDN knows. `prefixes` are those under which it is also used. */
function check(place, names, prefixes = []) {
  const name = names.find(entryAt);
  if (!name || OPTIONAL.some((optional) => `${name}.`.startsWith(`${optional}.`))) return;
  const has = (support, target) =>
    isAtMost(support.version_added, target) &&
    !isAtMost(support.version_removed, target) &&
    !(support.flags || support.alternative_name || (support.prefix && !prefixes.includes(support.prefix)));
  const lacking = Object.entries(TARGETS).flatMap(([family, target]) =>
    BROWSERS[family].filter((browser) => ![entryAt(name).support[browser]].flat().some((one) => has(one, target))),
  );
  if (lacking.length > 0) faults.add(`${place}: ${name} is not in ${lacking.join(", ")}`);
}

/** A script is fit if lowering it for the targets changes nothing. */
function checkSyntax(file) {
  const supported = { "regexp-unicode-property-escapes": true };
  const lowered = (target) => transformSync(readFileSync(file, "utf8"), { target, format: "esm", supported }).code;
  const targets = Object.entries(TARGETS).map((pair) => pair.join(""));
  if (lowered(targets) !== lowered("esnext")) faults.add(`${file}: its syntax is too new`);
}

function checkStyles(file) {
  const text = readFileSync(file, "utf8");
  const types = Object.keys(data.css.types);
  const prefixesOf = (name) => ["-webkit-", "-moz-"].filter((prefix) => text.includes(prefix + name));
  const feature = (name, ...names) => name.startsWith("-") || check(file, names, prefixesOf(name));
  const type = (name) => [name, ...types.map((parent) => `${parent}.${name}`)].map((path) => `css.types.${path}`);
  css.walk(css.parse(text, { parseCustomProperty: true }), function (node) {
    const name = node.property ?? node.name;
    const property = this.declaration?.property;
    if (node.type === "Declaration" && !this.atrule?.name.match(/font-face|property/)) {
      feature(name, `css.properties.${name}`);
    } else if (node.type === "Identifier" && property && !property.startsWith("-")) {
      check(file, [`css.properties.${property}.${name}`], [...prefixesOf(name), ...prefixesOf(property)]);
    } else if (node.type === "Function") feature(name, ...type(name));
    else if (node.type === "Dimension") feature(node.unit, `css.types.length.${node.unit}`);
    else if (node.type === "Atrule") feature(name, `css.at-rules.${name}`);
    else if (node.type === "Feature") feature(name, `css.at-rules.${node.kind}.${name}`);
    else if (node.type.startsWith("Pseudo")) feature(name, `css.selectors.${name}`);
    else if (node.type === "NestingSelector") feature("&", "css.selectors.nesting");
  });
}

function checkApis(files) {
  const { compilerOptions } = require("../tsconfig.json");
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, lib: ["esnext", "dom"] }, ".");
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()));

  /** MDN files a member under the class that has it, where TypeScript may declare it in a mixin. */
  const lineage = (type) => [
    type.symbol?.name,
    ...(checker.getBaseTypes(type.target ?? type) ?? []).flatMap((base) => (base.symbol ? lineage(base) : [])),
  ];
  function ownersOf(node) {
    const type = checker.getTypeAtLocation(node).getNonNullableType();
    const kinds = (type.isUnionOrIntersection() ? type.types : [type]).map((one) => checker.getApparentType(one));
    const names = kinds.flatMap((kind) => ((kind.target ?? kind).isClassOrInterface() ? lineage(kind) : []));
    return [node.getText(), ...names.map((name) => name.replace(/^Readonly/, "").replace(/Object$/, "") || name)];
  }
  const places = (owner) => [`api.${owner}`, `javascript.builtins.${owner}`, `javascript.builtins.Intl.${owner}`];
  function namesOf(node) {
    const { parent, text } = node;
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
    if (!isMember) return [...places(text), `api.Window.${text}`];
    return ownersOf(parent.expression)
      .flatMap(places)
      .flatMap((place) => [`${place}.${text}`, `${place}.${text}_static`]);
  }
  function visit(node) {
    const file = node.getSourceFile().fileName;
    if (ts.isIdentifier(node) && isBuiltIn(checker.getSymbolAtLocation(node))) check(file, namesOf(node));
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
}

const built = filesIn(site);
for (const file of built.filter((name) => name.endsWith(".js"))) checkSyntax(file);
for (const file of built.filter((name) => name.endsWith(".css"))) checkStyles(file);
checkApis(sources.flatMap(filesIn).filter((name) => name.endsWith(".js")));
for (const fault of faults) console.log(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
