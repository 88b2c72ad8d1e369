// Copies the page's libraries and fonts, with their licences, out of node_modules.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const TO = "src/goingup/page/vendor/";
const read = (path) => readFileSync(`node_modules/${path}`);
mkdirSync(TO, { recursive: true });

for (const [name, path, types] of [
  ["preact", "preact/dist/preact.mjs", 'export * from "preact";'],
  ["hooks", "preact/hooks/dist/hooks.mjs", 'export * from "preact/hooks";'],
  ["signals", "@preact/signals/dist/signals.mjs", 'export * from "@preact/signals";'],
  [
    "signals-core",
    "@preact/signals-core/dist/signals-core.mjs",
    'export * from "@preact/signals-core";',
  ],
]) {
  // A bare import would need an import map, and so an inline script, which our policy forbids.
  const code = String(read(path)).replace(/from"(?:@?preact\/)?([\w-]+)"/g, 'from"./$1.js"');
  writeFileSync(`${TO}${name}.js`, code.replace(/\/\/# sourceMappingURL.*\n?/, ""));
  writeFileSync(`${TO}${name}.d.ts`, `${types}\n`);
}
for (const [family, weight] of [
  ["jost", 400],
  ["jost", 600],
  ["limelight", 400],
]) {
  const font = read(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`);
  writeFileSync(`${TO}${family}-${weight}.woff2`, font);
}
// The device's worker has one library of its own.
const WORKER = "src/goingup/device/web/vendor/";
mkdirSync(WORKER, { recursive: true });
writeFileSync(`${WORKER}idb.js`, read("idb/build/index.js"));
writeFileSync(`${WORKER}idb.d.ts`, 'export * from "idb";\n');

const licences = [
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "idb",
  "@fontsource/jost",
  "@fontsource/limelight",
].map(
  (name) =>
    `${name} ${JSON.parse(read(`${name}/package.json`)).version}\n\n${read(`${name}/LICENSE`)}`,
);
writeFileSync(`${TO}LICENSES.txt`, licences.join(`\n${"-".repeat(72)}\n\n`));
