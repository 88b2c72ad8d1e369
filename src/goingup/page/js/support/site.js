// What index.html says about this copy of the page: whether it has a server, a device, or both.
import { isGuestAt } from "./invitations.js";

/** @param {string} name */
const setting = (name) =>
  document.querySelector(`meta[name="goingup-${name}"]`)?.getAttribute("content") ?? "";

/** Whether this page is part of a built site. */
export const isSite = setting("homes").includes("device");

export const hasServer = setting("homes").includes("server");

/** Over plain HTTP a browser cannot keep the app, so a server keeps all the tables. */
export const hasDevice = isSite && (isSecureContext || !hasServer);

/** The release that the server ran when it sent this page. */
export const release = setting("release");

/** Where a static site sends those who want to play friends, or "". */
export const serverUrl = hasServer ? "" : setting("server");

/** The brokers through which guests reach a table on a phone. A server needs none, and over plain
 * HTTP a browser cannot encrypt. */
export const relays = hasServer || !isSecureContext ? [] : (setting("relays").match(/\S+/g) ?? []);

/** The further scripts that a guest needs at once, so that they can be fetched side by side. */
export const guestScripts = setting("guest-scripts").split(" ");

/** Whether a table is on this device. A device's codes begin with U, and a server's have no vowels.
 * @param {string} code */
export const isDeviceCode = (code) => hasDevice && code.startsWith("U") && !isGuestAt(code);
