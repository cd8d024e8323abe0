/** Builds the offline app into dist/site, given the path of Python. docs/app.md has the design. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { version as pyodideVersion } from "pyodide";
import { icon } from "./icons.js";
import { packPython } from "./python.js";

const [python] = process.argv.slice(2);
const PROJECT = resolve(fileURLToPath(import.meta.url), "../../..");
const [WORK, OFFLINE, STATIC] = [
  "build/site",
  "src/baccarat/offline",
  "src/baccarat/web/static",
].map((path) => join(PROJECT, path));
const OUT = join(PROJECT, "dist/site");
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @type {import("#build").SiteFile[]} */
const files = [];

/** As offline/js/hashing.js. @param {string | Uint8Array} content */
function hashOf(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

/** @param {string} path @param {string | Uint8Array} content */
function add(path, content, hash = hashOf(content)) {
  mkdirSync(dirname(join(OUT, path)), { recursive: true });
  writeFileSync(join(OUT, path), content);
  const type = TYPES[extname(path)] ?? "application/octet-stream";
  files.push({ path, hash, bytes: Buffer.byteLength(content), type });
  return files.at(-1);
}

/** Named by its content, so that no cache can hold a stale one. @param {string} name @param {string | Uint8Array} content */
function addAsset(name, content) {
  return add(`assets/${hashOf(content).slice(0, 12)}-${name}`, content);
}

/** @param {string} folder @param {string} html It has a comment in its head, where `head` goes. @param {string[]} head */
function addPage(folder, html, head) {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const hash = hashOf(html + policy + head);
  const whole = [policy, `<meta name="hash" content="${hash}">`, ...head].join("\n  ");
  add(`${folder}index.html`, html.replace("<!-- head -->", whole), hash);
}

/** @param {string[]} sources @param {object} told What "#build" exports. @param {"esm" | "iife"} format */
async function bundle(sources, told = {}, format = "esm") {
  const css = sources[0].endsWith(".css");
  const offline = {
    name: "offline",
    setup(esbuild) {
      esbuild.onResolve({ filter: /\/host\.js$/ }, () => ({ path: join(OFFLINE, "js/host.js") }));
      esbuild.onResolve({ filter: /^#build$/ }, ({ path }) => ({ path, namespace: "told" }));
      esbuild.onLoad({ filter: /./, namespace: "told" }, () => ({
        contents: JSON.stringify(told),
        loader: "json",
      }));
    },
  };
  const contents = sources.map((path) => `${css ? "@" : ""}import ${JSON.stringify(path)};`);
  const { outputFiles } = await build({
    stdin: { contents: contents.join("\n"), resolveDir: PROJECT, loader: css ? "css" : "js" },
    external: ["node:*", "ws"], // what Pyodide uses outside a browser
    plugins: [offline],
    bundle: true,
    minify: true,
    keepNames: true, // Pyodide tells errors apart by name
    write: false,
    format,
  });
  return outputFiles[0].text;
}

/** @param {{title: string, folder: string}[]} pages */
function manifest(pages) {
  const icons = [192, 512].flatMap((pixels) =>
    ["any", "maskable"].map((purpose) => ({
      src: `icon-${pixels}.png`,
      sizes: `${pixels}x${pixels}`,
      type: "image/png",
      purpose,
    })),
  );
  return {
    name: "Baccarat",
    description: "A score card, a lesson, dealer drills, exact odds and a table. Play money only.",
    start_url: "open/",
    scope: "./",
    display: "standalone",
    background_color: "#111614",
    theme_color: "#111614",
    icons,
    shortcuts: pages.slice(0, 4).map(({ title, folder }) => ({ name: title, url: `./${folder}` })),
  };
}

/** @param {Buffer} ofWheels */
function licences(ofWheels) {
  const read = (/** @type {string} */ path) => readFileSync(join(PROJECT, path), "utf8");
  return [
    `==== baccarat ====\n\n${read("LICENSE")}`,
    `==== Pyodide ${pyodideVersion} ====\n\nMozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.\nIt holds CPython, under the licence at https://docs.python.org/3/license.html.\n`,
    `==== nanotar ====\n\n${read("node_modules/nanotar/LICENSE")}`,
    ofWheels,
  ].join("\n\n");
}

const inputs = [join(PROJECT, "scripts/site/inputs.py"), WORK];
const { pages, starter, messages, RULE_SETS } = JSON.parse(
  execFileSync(python, inputs, { stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity }),
);
const packed = await packPython(PROJECT, WORK);
rmSync(OUT, { recursive: true, force: true });

const ENGINE = [
  addAsset(
    "pyodide.asm.wasm",
    readFileSync(join(PROJECT, "node_modules/pyodide/pyodide.asm.wasm")),
  ),
  ...["python_stdlib.zip", "libraries.bin", "baccarat.bin"].map((name) =>
    addAsset(name, packed(name)),
  ),
];
const WORKER = addAsset(
  "worker.js",
  await bundle([join(OFFLINE, "workers/worker.js")], { ENGINE }),
).path;

const svg = readFileSync(join(STATIC, "icon.svg"), "utf8");
add("icon.svg", svg);
for (const pixels of [180, 192, 512]) add(`icon-${pixels}.png`, icon(svg, pixels));
add("manifest.webmanifest", JSON.stringify(manifest(pages), null, 2));
add("licences.txt", licences(packed("licences.txt")));

const languages = `assets/${hashOf(JSON.stringify(messages)).slice(0, 12)}-`;
for (const [language, content] of Object.entries(messages))
  add(`${languages}${language}.json`, JSON.stringify(content));
const start = addAsset("start.js", await bundle([join(STATIC, starter)])).path;

for (const { name, folder, html, scripts, stylesheets } of pages) {
  const inStatic = (/** @type {string} */ path) => join(STATIC, path);
  const up = folder && "../";
  const styles = await bundle([...stylesheets.map(inStatic), join(OFFLINE, "css/app.css")]);
  const sources = [join(OFFLINE, "js/main.js"), ...scripts.map(inStatic)];
  const script = await bundle(sources, { WORKER, RULE_SETS });
  addPage(folder, html, [
    `<link rel="manifest" href="${up}manifest.webmanifest">`,
    `<link rel="icon" href="${up}icon.svg">`,
    `<link rel="apple-touch-icon" href="${up}icon-180.png">`,
    `<link rel="stylesheet" href="${up}${addAsset(`${name}.css`, styles).path}">`,
    `<link rel="modulepreload" href="${up}${addAsset(`${name}.js`, script).path}" data-run>`,
    `<meta name="messages" content="${up}${languages}">`,
    `<script type="module" src="${up}${start}"></script>`,
  ]);
}
const resume = addAsset("resume.js", await bundle([join(OFFLINE, "js/resume.js")]));
addPage("open/", readFileSync(join(OFFLINE, "html/open.html"), "utf8"), [
  `<script type="module" src="../${resume.path}"></script>`,
]);

const serviceWorker = [join(OFFLINE, "workers/service-worker.js")];
add("service-worker.js", await bundle(serviceWorker, { FILES: files }, "iife"));
console.log(`Built ${files.length} files in dist/site.`);
