import { Choice } from "./controls.js";
import { notify } from "./notice.js";
import { field, h, html, useRef, useState } from "../ui.js";

const LOOPBACK = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** @param {{info: import("../types.js").Info, code: string}} props */
export function Invite({ info, code }) {
  const here = new URL(".", location.href).href;
  const ownWorks = !LOOPBACK.test(location.hostname);
  const bases = [...new Set([...(ownWorks ? [here] : []), ...info.invite_urls])];
  const [base, setBase] = useState(bases[0] ?? here);
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const link = `${base}#${code}`;

  async function copy() {
    box.current?.select();
    // Over plain HTTP there is no clipboard API, and the old way is the only one.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    notify(copied || document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
  }

  return html`
    <div class="invite">
      ${
        bases.length > 0
          ? html`<img src="api/qr.svg?text=${encodeURIComponent(link)}" alt="QR code of the link" />`
          : html`
          <p class="warning">
            Phones cannot reach this table yet. Stop the server and start it again with
            ${" "}<code>python3 run.py serve --lan</code> (or <code>goingup serve --lan</code>).
            This table will still be here.
          </p>`
      }
      <div>
        <p class="quiet">${bases.length ? "Scan this, open the link, or type the code" : "Table code"}</p>
        <p class="table-code">${spaced(code)}</p>
      </div>
      <div class="joined">
        <input ref=${box} readonly value=${link} aria-label="Link to this table"
          onFocus=${(/** @type {Event} */ event) => field(event).select()} />
        <button class="button" onClick=${copy}>Copy</button>
      </div>
      <p class="links"><a href="#watch/${code}" target="_blank">Open a window for a television</a></p>
      ${
        bases.length > 1 &&
        h(Choice, {
          label: "If a phone cannot connect, try another address",
          choices: bases.map(
            (each) => /** @type {[string, string]} */ ([each, new URL(each).host]),
          ),
          value: base,
          onChange: setBase,
        })
      }
    </div>`;
}
