import { offline, Refusal } from "../api.js";
import { hasServer } from "../homes.js";
import { recall } from "../memory.js";
import { spaced } from "../places.js";
import { field, h, html, useEffect, useRef, useState } from "../ui.js";
import { language, t } from "../words.js";
import { Choice } from "./controls.js";
import { notify } from "./notice.js";

/** @typedef {import("../types.js").Info} Info */

const LOOPBACK = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

/** The addresses at which another device can reach this site. @param {Info} info */
export function inviteBases(info) {
  const own = LOOPBACK.test(location.hostname) ? [] : [new URL(".", location.href).href];
  return [...new Set([...own, ...info.invite_urls])];
}

/** @param {string} address @param {string} method
 * @returns {Promise<{invite_urls: string[], button?: string | null}>} */
async function askAboutPhones(address, method) {
  const response = await fetch(`${address}?language=${language()}`, { method }).catch(() =>
    Promise.reject(new Refusal(offline())),
  );
  if (!response.ok) throw new Refusal(await response.json().catch(offline));
  return response.json();
}

/** `inviteBases`, kept up to date on the host's own computer, where phones can be let in.
 * @param {Info} info */
export function useInvites(info) {
  const own = hasServer && LOOPBACK.test(location.hostname);
  const [{ button }, setKnown] = useState({ button: own });
  const look = () =>
    askAboutPhones("api/phones", "GET").then((found) => {
      info.invite_urls = found.invite_urls;
      setKnown({ button: Boolean(found.button) });
      return found.button;
    });
  useEffect(() => {
    if (!own) return;
    const refresh = () => look().catch(() => {});
    const windows = new BroadcastChannel("phones");
    windows.onmessage = refresh;
    const events = ["reconnected", "online", "focus"];
    for (const name of events) addEventListener(name, refresh);
    refresh();
    return () => {
      windows.close();
      for (const name of events) removeEventListener(name, refresh);
    };
  }, []);

  async function letIn() {
    const address = await look();
    if (address) await askAboutPhones(address, "POST");
    const windows = new BroadcastChannel("phones"); // this one hears it too
    windows.postMessage("");
    windows.close();
  }

  return { bases: inviteBases(info), letPhonesIn: button && (() => letIn().catch(notify)) };
}

/** @param {{link: string}} props */
export const Qr = ({ link }) =>
  html`<img src="api/qr.svg?text=${encodeURIComponent(link)}" alt=${t("QR code of the link")} />`;

/** @param {{link: string, label: string}} props */
export function CopyBox({ link, label }) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));

  async function copy() {
    box.current?.select();
    // Over plain HTTP there is no clipboard API, and the old way is the only one.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    notify(
      copied || document.execCommand("copy") ? t("Link copied.") : t("Copy the selected link."),
    );
  }

  return html`
    <div class="joined">
      <input ref=${box} readonly value=${link} aria-label=${label}
        onFocus=${(/** @type {Event} */ event) => field(event).select()} />
      <button class="button" onClick=${copy}>${t("Copy")}</button>
    </div>`;
}

/** The phone's own share sheet, where there is one. @param {{link: string, text?: string}} props */
export function ShareButton({ link, text }) {
  // Closing the sheet, or a second tap while it opens, is no fault.
  const share = () =>
    navigator
      .share({ title: "Going Up", text, url: link })
      .catch(({ name }) => name === "NotAllowedError" && notify(t("Copy the link instead.")));
  return (
    "share" in navigator &&
    html`<button class="button share" onClick=${share}>${t("Send the link")}</button>`
  );
}

/** @param {{info: Info, table: import("../types.js").TableFrame}} props */
export function Invite({ info, table: { code, settings } }) {
  const { bases, letPhonesIn } = useInvites(info);
  const [chosen, setBase] = useState("");
  const base = bases.includes(chosen) ? chosen : (bases[0] ?? new URL(".", location.href).href);
  const link = `${base}#${code}`;
  const text = t("Come and play {game} with me.", { game: info.games[settings.game].title });
  return html`
    <div class="invite">
      ${settings.locked && html`<p class="warning">${t("The table is locked, so nobody new can join or watch.")}</p>`}
      ${
        bases.length > 0
          ? h(Qr, { link })
          : html`
          <div class="stack closed">
            <p>${t("Only this computer can reach the table so far.")}</p>
            ${
              letPhonesIn &&
              html`
              <button class="button primary" onClick=${letPhonesIn}>${t("Let phones in")}</button>
              <p class="quiet">${t("Everybody on your Wi-Fi can then reach Going Up, until you stop it.")}</p>`
            }
          </div>`
      }
      <div>
        <p class="quiet">${bases.length ? t("Scan this, open the link, or type the code") : t("Table code")}</p>
        <p class="table-code" translate="no">${spaced(code)}</p>
      </div>
      ${bases.length > 0 && h(ShareButton, { link, text })}
      ${h(CopyBox, { link, label: t("Link to this table") })}
      ${!recall("television") && html`<p class="links"><a href="#watch/${code}" target="_blank">${t("Open a window for a television")}</a></p>`}
      ${
        bases.length > 1 &&
        h(Choice, {
          label: t("If a phone cannot connect, try another address"),
          choices: bases.map(
            (each) => /** @type {[string, string]} */ ([each, new URL(each).host]),
          ),
          value: base,
          onChange: setBase,
        })
      }
    </div>`;
}
