// Bundles, lowers and minifies the scripts and styles that entries.json names, for the browsers in targets.json.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";

const require = createRequire(join(process.argv[2], "any.js"));
const esbuild = require("esbuild");
const lightning = require("lightningcss");

/** A smaller picture costs less inside its style sheet than as a request. */
const MOST_INLINED_BYTES = 1024;
const WORKER = /new Worker\(new URL\("([^"]+)", import\.meta\.url\)/g;

const entries = JSON.parse(readFileSync("entries.json"));
const targets = Object.entries(JSON.parse(readFileSync("targets.json")));
const source = resolve("web");
const address = (from, to) => relative(dirname(from), to).replaceAll("\\", "/");

const COMMON = {
  bundle: true,
  write: false,
  charset: "utf8",
  // A pattern that is too new cannot be lowered, and would fail only when it runs.
  logOverride: { "unsupported-regexp": "error" },
  // Every target has these, though esbuild counts only browsers that know the latest Unicode.
  supported: { "regexp-unicode-property-escapes": true },
};

async function build(options) {
  // esbuild has said what is wrong, and a stack would bury that.
  const { outputFiles } = await esbuild.build({ ...COMMON, ...options }).catch(() => process.exit(1));
  return outputFiles[0].contents;
}

function write(path, content) {
  const place = join("out", relative(source, path));
  mkdirSync(dirname(place), { recursive: true });
  writeFileSync(place, content);
}

/** A bundle stands where its first module stood. Each module keeps its own address, and each worker is bundled too. */
async function script(entry, options) {
  const workers = new Set();
  function load({ path }) {
    const text = readFileSync(path, "utf8");
    for (const [, name] of text.matchAll(WORKER)) workers.add(resolve(dirname(path), name));
    return { contents: text.replaceAll("import.meta.url", `new URL("${address(entry, path)}", import.meta.url)`) };
  }
  const plugins = [{ name: "addresses", setup: (builder) => builder.onLoad({ filter: /\.js$/ }, load) }];
  const target = targets.map((pair) => pair.join(""));
  write(entry, await build({ entryPoints: [entry], format: "esm", minify: true, target, plugins, ...options }));
  for (const worker of workers) await script(worker);
}

async function styles(sheet, parts) {
  function find({ kind, path, resolveDir }) {
    const file = resolve(resolveDir, path);
    if (kind !== "url-token" || path.includes(":") || statSync(file).size <= MOST_INLINED_BYTES) return undefined;
    return { path: address(sheet, file), external: true };
  }
  const code = await build({
    stdin: { contents: parts.map((name) => `@import "./${name}";`).join(""), loader: "css", resolveDir: source },
    loader: { ".svg": "dataurl" },
    plugins: [{ name: "addresses", setup: (builder) => builder.onResolve({ filter: /./ }, find) }],
  });
  const browsers = targets.map(([name, version]) => `${name === "ios" ? "ios_saf" : name} ${version}`);
  write(sheet, lightning.transform({ code, minify: true, targets: lightning.browserslistToTargets(browsers) }).code);
}

// The gate hears of a page that fails to start in this way alone, and so never mistakes another's script for ours.
const reporting = {
  banner: { js: "try{" },
  footer: { js: '}catch(error){dispatchEvent(new Event("lianliankan:failed"));throw error}' },
};
for (const name of entries.modules) await script(join(source, name), reporting);
// These also run in browsers that are too old for the game.
for (const name of entries.classic) await script(join(source, name), { format: "iife", target: "es2015" });
for (const [name, parts] of Object.entries(entries.styles)) await styles(join(source, name), parts);
