// How a request or a command fails.
import { t } from "../support/words.js";

export class Refusal extends Error {
  /** @param {{code: string, message: string}} reply */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

export const unreachable = () => ({
  code: "offline",
  message: t("The server cannot be reached just now."),
});

/** Returns a response if it is a success, and otherwise throws a Refusal that says why not.
 * @param {Promise<Response>} pending */
export async function succeeded(pending) {
  const response = await pending.catch(() => Promise.reject(new Refusal(unreachable())));
  if (!response.ok) throw new Refusal(await response.json().catch(unreachable));
  return response;
}
