// Tables on this device, in a worker that runs the same Python as a server does.
import { isHostOf } from "../../support/invitations.js";
import { relays } from "../../support/site.js";
import { DeviceSocket } from "./socket.js";
import { fetchFromDevice } from "./workers.js";

/** @import { Backend } from "../../types.js" */

/** Whether guests can reach a table of this device through the relays. @param {string} code */
export const servesGuests = (code) => relays.length > 0 && isHostOf(code);

/** @type {Backend} */
export const device = {
  connect(code) {
    if (servesGuests(code)) import("../relay/host.js").then((host) => host.serveGuests(code));
    return new DeviceSocket(code);
  },
  fetch: (address, { body, signal }) => fetchFromDevice(address, body, signal),
  // A worker may be slow to start, but it never goes silently dead.
  needsHeartbeat: false,
  alwaysOn: false,
  storedHere: true,
};
