// Where tables can live: on the server that sent this page, on this device, or both.

/** @param {string} name */
const setting = (name) =>
  document.querySelector(`meta[name="goingup-${name}"]`)?.getAttribute("content") ?? "";

/** Whether this page is part of a built site. */
export const isSite = setting("homes").includes("device");

export const hasServer = setting("homes").includes("server");

/** Over plain HTTP a browser cannot keep the app, so a server keeps all the tables. */
export const hasDevice = isSite && (isSecureContext || !hasServer);

/** Where a static site sends those who want to play friends, or "". */
export const serverUrl = hasServer ? "" : setting("server");

/** A device's codes begin with U, and a server's have no vowels. @param {string} code */
export const isDeviceCode = (code) => hasDevice && code.startsWith("U");

/** With no server, the device answers for every code, if only to say that it has no such table.
 * @param {string} code */
export const askedOfDevice = (code) => !hasServer || isDeviceCode(code);

/** The code for a device's tables. `main.js` loads it before anything is shown, if `hasDevice`.
 * @type {typeof import("../net/device/index.js") | null} */
export let device = null;

export async function loadDevice() {
  if (hasDevice) device = await import("../net/device/index.js");
}
