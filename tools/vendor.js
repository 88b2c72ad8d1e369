// Copies the page's libraries and fonts, with their licences, out of node_modules.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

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
// Only a table with guests loads these. MQTT.js comes as one file, and the others are made into one.
writeFileSync(`${TO}mqtt.js`, read("mqtt/dist/mqtt.esm.js"));
// Its own types would bring in all of Node's, and change those of the page's timers.
writeFileSync(`${TO}mqtt.d.ts`, "export function connect(url: string, options: object): any;\n");
for (const [name, contents] of [
  ["hpke", 'export { Aes128Gcm, CipherSuite, DhkemP256HkdfSha256, HkdfSha256 } from "@hpke/core";'],
  ["qr", 'export { encode } from "uqr";'],
]) {
  const stdin = { contents, resolveDir: "." };
  buildSync({ stdin, bundle: true, minify: true, format: "esm", outfile: `${TO}${name}.js` });
  writeFileSync(`${TO}${name}.d.ts`, `${contents}\n`);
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

const INSIDE_MQTT = [
  "@babel/runtime",
  "abort-controller",
  "bl",
  "broker-factory",
  "debug",
  "fast-unique-numbers",
  "inherits",
  "lru-cache",
  "mqtt-packet",
  "ms",
  "process-nextick-args",
  "readable-stream",
  "rfdc",
  "safe-buffer",
  "string_decoder",
  "worker-timers",
  "worker-timers-broker",
  "ws",
  "@jspm/core",
];

function licenceOf(name) {
  const file = readdirSync(`node_modules/${name}`).find((each) => /^license/i.test(each));
  return read(`${name}/${file}`);
}

const licences = [
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "idb",
  "@fontsource/jost",
  "@fontsource/limelight",
  "uqr",
  "@hpke/core",
  "@hpke/common",
  "mqtt",
].map(
  (name) => `${name} ${JSON.parse(read(`${name}/package.json`)).version}\n\n${licenceOf(name)}`,
);
licences.push(...INSIDE_MQTT.map((name) => `${name}, as part of mqtt\n\n${licenceOf(name)}`));
writeFileSync(`${TO}LICENSES.txt`, licences.join(`\n${"-".repeat(72)}\n\n`));
