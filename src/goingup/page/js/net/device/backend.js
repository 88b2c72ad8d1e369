// Tables on this device, in a worker that runs the same Python as a server does.
import { DeviceSocket } from "./socket.js";
import { fetchFromDevice } from "./workers.js";

/** @import { Backend } from "../../types.js" */

/** @type {Backend} */
export const device = {
  connect: (code) => new DeviceSocket(code),
  fetch: (address, { body, signal }) => fetchFromDevice(address, body, signal),
  // A worker may be slow to start, but it never goes silently dead.
  needsHeartbeat: false,
  acceptsGuests: false,
  alwaysOn: false,
  storedHere: true,
};
