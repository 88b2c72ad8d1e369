// The addresses at which other devices can reach this site.
import { useEffect, useState } from "../../vendor/hooks.js";
import { hasServer } from "../support/site.js";
import { fetchPhoneAccess, letPhonesIn } from "../net/phones.js";
import { notify, reconnections, updateInfo } from "./store.js";

/** @import { Info } from "../types.js" */

const LOOPBACK = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

/** The addresses at which another device can reach this site. @param {Info} info */
export function inviteBases(info) {
  const own = LOOPBACK.test(location.hostname) ? [] : [new URL(".", location.href).href];
  return [...new Set([...own, ...info.invite_urls])];
}

/** Returns `inviteBases`, kept up to date on the host's own computer, and a way to let phones in
 * if that can be done here.
 * @param {Info} info */
export function useInvites(info) {
  const own = hasServer && LOOPBACK.test(location.hostname);
  const [canOpen, setCanOpen] = useState(own);
  useEffect(() => {
    if (!own) return;
    const refresh = () =>
      fetchPhoneAccess().then(
        ({ invite_urls, button }) => {
          updateInfo({ invite_urls });
          setCanOpen(Boolean(button));
        },
        () => {},
      );
    const windows = new BroadcastChannel("phones");
    windows.onmessage = refresh;
    const events = ["online", "focus"];
    for (const name of events) addEventListener(name, refresh);
    refresh();
    return () => {
      windows.close();
      for (const name of events) removeEventListener(name, refresh);
    };
  }, [reconnections.value]);

  async function open() {
    await letPhonesIn();
    const windows = new BroadcastChannel("phones"); // this one hears it too
    windows.postMessage("");
    windows.close();
  }

  return { bases: inviteBases(info), letPhonesIn: canOpen && (() => open().catch(notify)) };
}
