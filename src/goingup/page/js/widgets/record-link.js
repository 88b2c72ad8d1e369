import { saveFile } from "../support/download.js";
import { backendOf } from "../net/backends.js";
import { recordPath, request } from "../net/requests.js";
import { server } from "../net/server.js";
import { notify } from "../state/store.js";

/** Returns the attributes of a link that downloads a finished game's record.
 * @param {string} code @param {number} number */
export function recordLink(code, number) {
  const path = recordPath(code, number);

  /** Only a server has an address that the browser can follow by itself. @param {Event} event */
  function onClick(event) {
    if (backendOf(code) === server) return;
    event.preventDefault();
    request(path)
      .then(async (response) => saveFile(await response.blob(), `goingup-${code}-${number}.json`))
      .catch(notify);
  }

  return { href: `api/${path}`, download: "", onClick };
}
