// Requests, to whichever home should answer. Every address is relative, so any path will do.
import { askedOfDevice, device, hasServer, isSite } from "./homes.js";
import { LANGUAGES } from "./languages.js";
import { keepToken, recall, remember } from "./memory.js";
import { readPlace } from "./places.js";
import "./upgrades.js";
import { language, t } from "./words.js";

export class Refusal extends Error {
  /** @param {{code: string, message: string}} reply */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const RETRY_MS = 1500;

export const offline = () => ({
  code: "offline",
  message: t("The server cannot be reached just now."),
});

const PASSWORD_WANTED = ["password", "wrong-password"];

/** What gets a visitor into a club: its password, or the table that they were invited to.
 * @param {string} password */
function credentials(password) {
  const { kind, first, rest } = readPlace(location.hash);
  const invite = { learn: rest[0], replay: first && `${first}/${rest[0]}` }[kind];
  return {
    ...(password && { Authorization: `Bearer ${encodeURIComponent(password)}` }),
    ...(invite && { "Goingup-Invite": invite }),
  };
}

/** @param {boolean} onDevice @param {string} path @param {BodyInit} [body]
 * @param {AbortSignal} [signal] */
async function askHome(onDevice, path, body, signal, password = recall("password")) {
  const address = `${path}${path.includes("?") ? "&" : "?"}language=${language()}`;
  const headers = /^(tables|review)(\?|$)/.test(path) ? credentials(password) : {};
  const response = await (
    onDevice && device
      ? device.fetchFromDevice(address, body, signal)
      : fetch(`api/${address}`, { method: body ? "POST" : "GET", headers, body, signal })
  ).catch(() => Promise.reject(new Refusal(offline())));
  if (!response.ok) throw new Refusal(await response.json().catch(offline));
  return response;
}

/** As `askHome`, but it asks the visitor for the club's password if that is needed.
 * @param {boolean} onDevice @param {string} path @param {BodyInit} [body]
 * @param {AbortSignal} [signal] */
const askAsMember = (onDevice, path, body, signal) =>
  askHome(onDevice, path, body, signal).catch(async (error) => {
    if (!PASSWORD_WANTED.includes(error.code)) throw error;
    remember("password", "");
    const { withPassword } = await import("./parts/password.js").catch(() => Promise.reject(error));
    return withPassword(
      async (password) => {
        const response = await askHome(onDevice, path, body, signal, password);
        remember("password", password);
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
 * @returns {Promise<import("./types.js").Info>} */
export async function fetchInfo() {
  if (!isSite) return requestJson("info");
  const code = language() in LANGUAGES ? language() : "en";
  const response = await fetch(new URL(`../info/${code}.json`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Refusal(offline());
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
 * @returns {Promise<import("./types.js").Summaries>} */
export async function askAfter(tokens, before) {
  const path = before ? `my-tables?before=${before}` : "my-tables";
  const onDevice = Object.keys(tokens).some(askedOfDevice);
  return (await askHome(onDevice, path, JSON.stringify({ tokens }))).json();
}

/** @param {string} path @param {Blob} file @param {import("./types.js").Info} info */
export async function upload(path, file, info) {
  if (file.size > info.upload_bytes) {
    const message = t("That file is too large: the limit is {size} KB.", {
      size: info.upload_bytes >> 10,
    });
    throw new Refusal({ code: "too-large", message });
  }
  return requestJson(path, file);
}

/**
 * Makes a table and returns its code. One that waits for nobody is made on the device, if it can be.
 * @param {object} settings
 * @param {{bots?: string[], deal?: boolean, lesson?: boolean, position?: object, seat?: number,
 *   puzzle?: string, onDevice?: boolean}} [start]
 */
export async function makeTable(settings, { onDevice, ...start } = {}) {
  const name = recall("name") || t("Guest");
  const wanted = { name, settings: { pace: recall("pace"), ...settings }, ...start };
  const make = (/** @type {boolean} */ here) => askAsMember(here, "tables", JSON.stringify(wanted));
  const here = Boolean(
    device &&
    (onDevice || start.deal || start.lesson || start.position || start.puzzle || !hasServer),
  );
  const response = await make(here).catch((error) => {
    // A device that cannot start, or cannot store, leaves it to the server.
    if (!(here && hasServer && ["storage", "internal"].includes(error.code))) throw error;
    return make(false).catch(() => Promise.reject(error));
  });
  const { code, token } = await response.json();
  // Or the browser may clear the games when it is short of room.
  if (askedOfDevice(code)) navigator.storage?.persist?.().catch(() => {});
  keepToken(code, token);
  return /** @type {string} */ (code);
}

/** As it was last time, or else the usual. @param {import("./types.js").Info} info @param {string} game */
export const botSetup = (info, game) =>
  recall("setups")[game] ?? { bots: info.games[game].players - 1, options: {} };

/** @param {import("./types.js").Info} info @param {string} game */
export const playBots = (info, game, { bots, options, counting } = botSetup(info, game)) =>
  makeTable({ game, options, counting }, { bots: Array(bots).fill(recall("level")), deal: true });

/**
 * A game against bots from a moment of a record, and its table's code.
 * @param {Blob} record @param {{move: number, seat: number | null, afresh?: boolean, bots?: string[]}} from
 *   with no seat, the one that is to move
 */
export async function playOn(record, { move, seat, afresh, bots = [recall("level")] }) {
  const position = await requestJson(
    `position?move=${move}${afresh ? `&afresh=${seat}` : ""}`,
    record,
  );
  return makeTable(
    { game: position.game },
    { position, seat: seat ?? position.to_move ?? 0, bots },
  );
}

/** @param {string} code @param {number} number */
export const recordPath = (code, number) => `tables/${code}/games/${number}`;
