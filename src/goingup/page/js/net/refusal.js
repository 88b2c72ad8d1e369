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
