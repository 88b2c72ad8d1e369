// Tables on the server that sent this page. Every address is relative, so any path will do.
import { language } from "../support/words.js";

/** @import { Backend } from "../types.js" */

/** @type {Backend} */
export const server = {
  connect() {
    const address = new URL(`socket?language=${language()}`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    return new WebSocket(address);
  },
  fetch: (address, options) =>
    fetch(`api/${address}`, { method: options.body ? "POST" : "GET", ...options }),
  needsHeartbeat: true,
  acceptsGuests: true,
  alwaysOn: true,
};
