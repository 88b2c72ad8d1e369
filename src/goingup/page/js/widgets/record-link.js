import { saveFile } from "../support/download.js";
import { recordPath, request } from "../net/requests.js";
import { notify } from "../state/store.js";

/** Returns the attributes of a link that downloads a finished game's record.
 * @param {string} code @param {number} number */
export function recordLink(code, number) {
  const path = recordPath(code, number);

  /** The page fetches it, since following the link could leave a home-screen app with no way back.
   * @param {Event} event */
  function onClick(event) {
    event.preventDefault();
    request(path)
      .then(async (response) => saveFile(await response.blob(), `goingup-${code}-${number}.json`))
      .catch(notify);
  }

  return { href: `api/${path}`, download: "", onClick };
}
