// Checks what tsc and Prettier cannot about the page's files: which way imports point, how markup
// is written, how long lines are, and which sheet styles a card.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const PAGE = "src/goingup/page/";
const WIDEST = 100;

// From the bottom up. A script may import from its own folder and from those on earlier lines.
const LAYERS = [
  ["support"],
  ["net"],
  ["state"],
  ["widgets"],
  [
    "start",
    "hotel",
    "join",
    "lobby",
    "game",
    "replay",
    "progress",
    "strategy",
    "parents",
    "seat-link",
  ],
  ["table"], // shows join, lobby or game
  ["practice"], // shows a table
  ["."],
];

// Prettier cannot break a sentence or a drawing's path, and both should stay whole for searching.
const ONE_STRING = /^\s*(\w+: |[?:] )?(["`])[^"`]*\2[,;]?$/;

/** Returns the text of each file of one kind, by its path within that kind's folder. */
function readAll(kind) {
  const names = readdirSync(PAGE + kind, { recursive: true }).filter((name) =>
    name.endsWith(`.${kind}`),
  );
  return new Map(
    names.map((name) => [
      name.replaceAll("\\", "/"),
      readFileSync(`${PAGE}${kind}/${name}`, "utf8"),
    ]),
  );
}

const scripts = readAll("js");
const sheets = readAll("css");
const faults = [];

/** Returns the name that LAYERS has for a script's folder. */
const folderOf = (name) => posix.dirname(name.replace(/^screens\//, "")).split("/")[0];
const layerOf = (name) => LAYERS.findIndex((folders) => folders.includes(folderOf(name)));

/** Returns what a script imports, at once or on demand. Comments import only types. */
function importsOf(name) {
  const code = scripts.get(name).replace(/\/\*\*.*?\*\//gs, "");
  const found = code.matchAll(/\b(?:from |import |import\()"(\.[^"]+)"/g);
  return [...found].map(([, path]) => posix.join(posix.dirname(name), path));
}

function checkImports(name) {
  if (layerOf(name) < 0) faults.push(`${name}: add its folder to LAYERS in tools/page_rules.js`);
  for (const other of importsOf(name)) {
    if (other === "../vendor/preact.js" && name !== "widgets/markup.js") {
      faults.push(`${name}: takes h() from Preact, not from widgets/markup.js`);
    }
    if (
      scripts.has(other) &&
      folderOf(other) !== folderOf(name) &&
      layerOf(other) >= layerOf(name)
    ) {
      faults.push(`${name}: imports ${other}, which is not in a lower layer`);
    }
  }
}

const visited = new Set();

function checkCircles(name, trail = []) {
  if (trail.includes(name)) {
    faults.push(`a circle of imports: ${[...trail.slice(trail.indexOf(name)), name].join(" > ")}`);
  }
  if (visited.has(name) || !scripts.has(name)) return;
  visited.add(name);
  for (const other of importsOf(name)) checkCircles(other, [...trail, name]);
}

function checkLines(name, text) {
  text.split("\n").forEach((line, index) => {
    const where = `${name}:${index + 1}`;
    if (line.length > WIDEST && !ONE_STRING.test(line))
      faults.push(`${where}: over ${WIDEST} columns`);
    if (/\bdispatchEvent\(/.test(line)) faults.push(`${where}: use a signal, not an event`);
  });
}

for (const [name, text] of scripts) {
  checkImports(name);
  checkCircles(name);
  // Python reads the suits' drawings as JSON, so Prettier leaves that file alone.
  if (name !== "widgets/art/suits.js") checkLines(name, text);
}
for (const [name, text] of sheets) {
  if (!/^@layer \w+ {$/m.test(text)) faults.push(`${name}: its rules are in no @layer`);
  if (name !== "cards.css" && /\.(card|face)(?![\w-])/.test(text)) {
    faults.push(`${name}: styles a card, which only cards.css may`);
  }
}

console.log(faults.join("\n") || "The page keeps its rules.");
process.exitCode = faults.length ? 1 : 0;
