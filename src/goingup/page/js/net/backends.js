// Which backend holds a table. The interface that each one has is `Backend` in types.d.ts.
import { signal } from "../../vendor/signals-core.js";
import { isGuestAt } from "../support/invitations.js";
import { readStored } from "../support/local-storage.js";
import { hasServer, isDeviceCode } from "../support/site.js";
import { device, servesGuests } from "./device/backend.js";
import { relayed } from "./relay/backend.js";
import { server } from "./server.js";

/** Returns the backend for a table's code. With no server the device answers for every code, if
 * only to say that it has no such table.
 * @param {string} code */
export function backendOf(code) {
  // A television in the host's own browser is a guest, or it would take the table from their tab.
  if (isGuestAt(code) || (servesGuests(code) && readStored("television"))) return relayed;
  return !hasServer || isDeviceCode(code) ? device : server;
}

/** Whether people on other devices can join a table. @param {string} code */
export const acceptsGuests = (code) => backendOf(code) !== device || servesGuests(code);

/** How often a table has been reached again after a gap, in which its server may have changed. */
export const reconnections = signal(0);
