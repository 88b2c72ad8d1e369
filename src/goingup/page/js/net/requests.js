// Requests, to whichever home should answer. Every address is relative, so any path will do.
import { LANGUAGES } from "../support/languages.js";
import { readStored, writeStored } from "../support/local-storage.js";
import { readRoute } from "../support/routes.js";
import { askedOfDevice, device, hasServer, isSite } from "../support/site.js";
import { language, t } from "../support/words.js";
import { Refusal, unreachable } from "./refusal.js";

/** @import { Info, Summaries } from "../types.js" */

import "./upgrades.js";

const RETRY_MS = 1500;

const PASSWORD_WANTED = ["password", "wrong-password"];

/** What gets a visitor into a club: its password, or the table that they were invited to.
 * @param {string} password */
function credentials(password) {
  const { kind, first, rest } = readRoute(location.hash);
  const invite = { learn: rest[0], replay: first && `${first}/${rest[0]}` }[kind];
  return {
    ...(password && { Authorization: `Bearer ${encodeURIComponent(password)}` }),
    ...(invite && { "Goingup-Invite": invite }),
  };
}

/** @param {boolean} onDevice @param {string} path @param {BodyInit} [body]
 * @param {AbortSignal} [signal] */
async function askHome(onDevice, path, body, signal, password = readStored("password")) {
  const address = `${path}${path.includes("?") ? "&" : "?"}language=${language()}`;
  const headers = /^(tables|review)(\?|$)/.test(path) ? credentials(password) : {};
  const response = await (
    onDevice && device
      ? device.fetchFromDevice(address, body, signal)
      : fetch(`api/${address}`, { method: body ? "POST" : "GET", headers, body, signal })
  ).catch(() => Promise.reject(new Refusal(unreachable())));
  if (!response.ok) throw new Refusal(await response.json().catch(unreachable));
  return response;
}

/** As `askHome`, but it asks the visitor for the club's password if that is needed.
 * @param {boolean} onDevice @param {string} path @param {BodyInit} [body]
 * @param {AbortSignal} [signal] */
export const askAsMember = (onDevice, path, body, signal) =>
  askHome(onDevice, path, body, signal).catch(async (error) => {
    if (!PASSWORD_WANTED.includes(error.code)) throw error;
    writeStored("password", "");
    const { withPassword } = await import("../widgets/password-dialog.js").catch(() =>
      Promise.reject(error),
    );
    return withPassword(
      async (password) => {
        const response = await askHome(onDevice, path, body, signal, password);
        writeStored("password", password);
        return response;
      },
      new Refusal({ code: "password", message: t("That needs the club's password.") }),
    );
  });

/** @param {string} path @param {BodyInit} [body] @param {AbortSignal} [signal] */
export async function request(path, body, signal) {
  const [route, code] = path.split(/[/?]/);
  const ask = (/** @type {boolean} */ onDevice) => askAsMember(onDevice, path, body, signal);
  if (route === "tables" && code) return ask(askedOfDevice(code));
  if (!hasServer || route === "export" || route === "import") return ask(true);
  if (!device || !["position", "replay", "review", "rule-file"].includes(route)) return ask(false);
  // Either home can read a file. A server saves waiting for the device to start.
  if (device.engine.state === "ready") return ask(true);
  return askHome(false, path, body, signal).catch((error) =>
    ["offline", ...PASSWORD_WANTED].includes(error.code) ? ask(true) : Promise.reject(error),
  );
}

/** A site brings its own, which fits its page and needs no server.
 * @returns {Promise<Info>} */
export async function fetchInfo() {
  if (!isSite) return requestJson("info");
  const code = language() in LANGUAGES ? language() : "en";
  const response = await fetch(new URL(`../../info/${code}.json`, import.meta.url)).catch(
    () => null,
  );
  if (!response?.ok) throw new Refusal(unreachable());
  return response.json();
}

/** What a site's own cannot know, or nothing if the server is out of reach. */
export const fetchServerInfo = () =>
  fetch("api/info")
    .then((response) => response.json())
    .then(({ invite_urls, upload_bytes }) => invite_urls && { invite_urls, upload_bytes })
    .catch(() => null);

/** @param {string} path @param {BodyInit} [body] */
export const requestJson = async (path, body) => (await request(path, body)).json();

/**
 * Asks again and again, as a server may only be restarting. Once stopped it never answers.
 * @template Answer @param {() => Promise<Answer>} ask @param {(error: Error) => void} onError
 * @param {AbortSignal} [stop] @returns {Promise<Answer>}
 */
export const untilAnswered = (ask, onError, stop) =>
  new Promise((resolve) => {
    const attempt = () =>
      stop?.aborted ||
      ask().then(resolve, (error) => {
        onError(error);
        setTimeout(attempt, RETRY_MS);
      });
    attempt();
  });

/** @param {Record<string, string>} tokens of tables in one home
 * @param {number} [before] the game to list back from
 * @returns {Promise<Summaries>} */
export async function fetchSummaries(tokens, before) {
  const path = before ? `my-tables?before=${before}` : "my-tables";
  const onDevice = Object.keys(tokens).some(askedOfDevice);
  return (await askHome(onDevice, path, JSON.stringify({ tokens }))).json();
}

/** @param {string} path @param {Blob} file @param {Info} info */
export async function upload(path, file, info) {
  if (file.size > info.upload_bytes) {
    const message = t("That file is too large: the limit is {size} KB.", {
      size: info.upload_bytes >> 10,
    });
    throw new Refusal({ code: "too-large", message });
  }
  return requestJson(path, file);
}

/** @param {string} code @param {number} number */
export const recordPath = (code, number) => `tables/${code}/games/${number}`;
