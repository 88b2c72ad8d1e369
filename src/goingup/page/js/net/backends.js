// Which backend holds a table. The interface that each one has is `Backend` in types.d.ts.
import { signal } from "../../vendor/signals-core.js";
import { hasServer, isDeviceCode } from "../support/site.js";
import { device } from "./device/backend.js";
import { server } from "./server.js";

/** Returns the backend for a table's code. With no server the device answers for every code, if
 * only to say that it has no such table.
 * @param {string} code */
export const backendOf = (code) => (!hasServer || isDeviceCode(code) ? device : server);

/** How often a table has been reached again after a gap, in which its server may have changed. */
export const reconnections = signal(0);
