// Draws the home screen's icons from icon.svg. iOS takes nothing but a PNG.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const PAGE = "src/goingup/page";

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);
const icon = readFileSync(`${PAGE}/icon.svg`, "utf8");
// A home screen cuts its own shape out of an icon, so ours gets a margin.
const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -7 84 84">
  <rect x="-10" y="-7" width="84" height="84" fill="#0b1322"/>
  ${icon.replace("<svg ", '<svg width="64" height="64" ')}
</svg>`;
for (const size of [180, 192, 512]) {
  const drawing = new Resvg(framed, { fitTo: { mode: "width", value: size } });
  writeFileSync(`${PAGE}/icon-${size}.png`, drawing.render().asPng());
}
