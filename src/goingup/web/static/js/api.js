// HTTP calls. Every address is relative, so the site works under any path.
import { keepToken, recall } from "./memory.js";

export class Refusal extends Error {
  /** @param {{code: string, message: string}} reply */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const OFFLINE = { code: "offline", message: "The server cannot be reached just now." };

/** @param {string} path @param {BodyInit} [body] @param {AbortSignal} [signal] */
export async function request(path, body, signal) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    body,
    signal,
  }).catch(() => Promise.reject(new Refusal(OFFLINE)));
  if (!response.ok) throw new Refusal(await response.json().catch(() => OFFLINE));
  return response;
}

/** @param {string} path @param {BodyInit} [body] */
export const requestJson = async (path, body) => (await request(path, body)).json();

/** @param {string} path @param {Blob} file @param {import("./types.js").Info} info */
export async function upload(path, file, info) {
  if (file.size > info.upload_bytes) {
    const message = `That file is too large: the limit is ${info.upload_bytes >> 10} KB.`;
    throw new Refusal({ code: "too-large", message });
  }
  return requestJson(path, file);
}

/**
 * Makes a table and returns its code.
 * @param {object} settings
 * @param {{bots?: string[], deal?: boolean, lesson?: boolean}} [start]
 */
export async function makeTable(settings, start) {
  const name = recall("name") || "Guest";
  const wanted = { name, settings: { pace: recall("pace"), ...settings }, ...start };
  const { code, token } = await requestJson("tables", JSON.stringify(wanted));
  keepToken(code, token);
  return /** @type {string} */ (code);
}

/** @param {import("./types.js").Info} info @param {string} game */
export function playBots(info, game) {
  const bots = Array(info.games[game].players - 1).fill(recall("level"));
  return makeTable({ game }, { bots, deal: true });
}

/** @param {string} code @param {number} number */
export const recordPath = (code, number) => `tables/${code}/games/${number}`;
