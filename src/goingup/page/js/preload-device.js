// A script of its own, so that Python is already starting while the rest of the page loads.
import { readRoute } from "./support/routes.js";
import { hasDevice, hasServer, isDeviceCode } from "./support/site.js";
import { startWorkers } from "./net/device/workers.js";

const { kind, first } = readRoute(location.hash);
// A guest at a server's table may never need it.
const atTable = ["table", "watch", "look", "seat"].includes(kind);
const guest = atTable && hasServer && !isDeviceCode(first);
if (hasDevice && !guest) startWorkers();
