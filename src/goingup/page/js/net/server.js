// Tables on the server that sent this page. Every address is relative, so any path will do.
import { language } from "../support/words.js";
import { fetchInTime } from "./http.js";

/** @import { Backend } from "../types.js" */

// A file takes time to send. It then waits for a process that reviews other people's games too.
const FILE_PATIENCE_MS = 45_000;
const REVIEW_PATIENCE_MS = 120_000;

/** @type {Backend} */
export const server = {
  connect() {
    const address = new URL(`socket?language=${language()}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    return new WebSocket(address);
  },
  fetch: (address, options) =>
    fetchInTime(`api/${address}`, {
      method: options.body ? "POST" : "GET",
      ...options,
      ...(options.body instanceof Blob && { patience: FILE_PATIENCE_MS }),
      ...(address.startsWith("review") && { patience: REVIEW_PATIENCE_MS, streamed: true }),
    }),
  needsHeartbeat: true,
  alwaysOn: true,
};
