// Requests, each sent to the backend that should answer it.
import { signal } from "../../vendor/signals-core.js";
import { LANGUAGES } from "../support/languages.js";
import { readStored, writeStored } from "../support/local-storage.js";
import { readRoute } from "../support/routes.js";
import { hasDevice, hasServer, isSite } from "../support/site.js";
import { language, t } from "../support/words.js";
import { backendOf } from "./backends.js";
import { device } from "./device/backend.js";
import { workerState } from "./device/workers.js";
import { fetchInTime } from "./http.js";
import { Refusal, succeeded } from "./refusal.js";
import { server } from "./server.js";
import { underWay } from "./under-way.js";

/** @import { Backend, Info, RequestOptions, Summaries } from "../types.js" */

const RETRY_MS = 1500;

const PASSWORD_WANTED = ["password", "wrong-password"];
const TABLELESS_ROUTES = ["mistake", "position", "replay", "review", "rule-file", "rules"];

/** @typedef {{submit: (password: string) => Promise<void>, cancel: () => void}} PasswordPrompt */

/** Set while a request waits for the club's password. `submit` rejects if it is the wrong one. */
export const passwordPrompt = signal(/** @type {PasswordPrompt | null} */ (null));

/** Returns the headers that get a visitor into a club: its password, or an invite to a table.
 * @param {string} password */
function credentials(password) {
  const { kind, first, rest } = readRoute(location.hash);
  const invite = { learn: rest[0], replay: first && `${first}/${rest[0]}` }[kind];
  return {
    ...(password && { Authorization: `Bearer ${encodeURIComponent(password)}` }),
    ...(invite && { "Goingup-Invite": invite }),
  };
}

/** @param {Backend} backend @param {string} path @param {RequestOptions} options */
function send(backend, path, options, password = readStored("password")) {
  const address = `${path}${path.includes("?") ? "&" : "?"}language=${language()}`;
  const headers = /^(tables|review|mistake)(\?|$)/.test(path) ? credentials(password) : {};
  return succeeded(backend.fetch(address, { ...options, headers }));
}

/** Asks for the club's password until `attempt` gets past it, or the visitor gives up.
 * @param {(password: string) => Promise<Response>} attempt @returns {Promise<Response>} */
function withPassword(attempt) {
  passwordPrompt.value?.cancel();
  return new Promise((resolve, reject) => {
    /** @type {PasswordPrompt} */
    const prompt = {
      async submit(password) {
        const response = await attempt(password);
        writeStored("password", password);
        if (passwordPrompt.value === prompt) passwordPrompt.value = null;
        resolve(response);
      },
      cancel() {
        passwordPrompt.value = null;
        reject(new Refusal({ code: "password", message: t("That needs the club's password.") }));
      },
    };
    passwordPrompt.value = prompt;
  });
}

/** Sends a request to one backend, and asks the visitor for the club's password if it is needed.
 * @param {Backend} backend @param {string} path @param {RequestOptions} options */
export const requestFrom = (backend, path, options) =>
  underWay(send(backend, path, options)).catch((error) => {
    if (!PASSWORD_WANTED.includes(error.code)) throw error;
    writeStored("password", "");
    return withPassword((password) => underWay(send(backend, path, options, password)));
  });

/** Sends a request to whichever backend should answer it.
 * @param {string} path @param {BodyInit} [body] @param {AbortSignal} [signal] */
export async function request(path, body, signal) {
  const [route, code] = path.split(/[/?]/);
  const ask = (/** @type {Backend} */ backend) => requestFrom(backend, path, { body, signal });
  if (route === "tables" && code) return ask(backendOf(code));
  if (!hasServer || route === "export" || route === "import") return ask(device);
  if (!hasDevice || !TABLELESS_ROUTES.includes(route)) return ask(server);
  // Either can answer. A server saves waiting for the device to start.
  if (workerState.value === "ready") return ask(device);
  return underWay(send(server, path, { body, signal })).catch((error) =>
    ["offline", ...PASSWORD_WANTED].includes(error.code) ? ask(device) : Promise.reject(error),
  );
}

/** Fetches what depends on the language alone. A built site brings its own, and needs no server.
 * @param {"info" | "strategy"} what */
export async function fetchWorded(what) {
  if (!isSite) return requestJson(what);
  const code = language() in LANGUAGES ? language() : "en";
  const address = new URL(`../../${what}/${code}.json`, import.meta.url);
  return (await underWay(succeeded(fetchInTime(address)))).json();
}

/** Fetches the games and the sentences. @returns {Promise<Info>} */
export const fetchInfo = () => fetchWorded("info");

/** Fetches what a built site's info cannot hold, or nothing if the server is out of reach. */
export const fetchServerInfo = () =>
  fetchInTime("api/info")
    .then((response) => response.json())
    .then(({ invite_urls, upload_bytes }) => invite_urls && { invite_urls, upload_bytes })
    .catch(() => null);

/** @param {string} path @param {BodyInit} [body] @param {AbortSignal} [signal] */
export const requestJson = async (path, body, signal) => (await request(path, body, signal)).json();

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

/** Fetches what the start page lists about some tables.
 * @param {Record<string, string>} tokens of one or more tables, all on the same backend
 * @param {number} [before] the game to list back from
 * @returns {Promise<Summaries>} */
export async function fetchSummaries(tokens, before) {
  const path = before ? `my-tables?before=${before}` : "my-tables";
  const backend = backendOf(Object.keys(tokens)[0]);
  return (await send(backend, path, { body: JSON.stringify({ tokens }) })).json();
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
