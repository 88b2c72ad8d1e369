// The addresses at which other devices can reach this site.
import { useEffect, useState } from "../../vendor/hooks.js";
import { hasServer } from "../support/site.js";
import { language } from "../support/words.js";
import { Refusal, unreachable } from "../net/refusal.js";
import { notify } from "../widgets/notice.js";

/** @import { Info } from "../types.js" */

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
    Promise.reject(new Refusal(unreachable())),
  );
  if (!response.ok) throw new Refusal(await response.json().catch(unreachable));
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
