// "Let phones in": asks a server on this computer to listen on the local network too.
import { language } from "../support/words.js";
import { fetchInTime } from "./http.js";
import { succeeded } from "./refusal.js";
import { underWay } from "./under-way.js";

/** @param {string} address @param {string} method */
const ask = (address, method) =>
  underWay(succeeded(fetchInTime(`${address}?language=${language()}`, { method })));

/** Fetches where phones can reach the server, and the address that lets them in, if there is one.
 * @returns {Promise<{invite_urls: string[], button?: string | null}>} */
export const fetchPhoneAccess = async () => (await ask("api/phones", "GET")).json();

export async function letPhonesIn() {
  const { button } = await fetchPhoneAccess();
  if (button) await ask(button, "POST");
}
