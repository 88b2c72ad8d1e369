// A script of its own, so that Python is already starting while the rest of the page loads.
import { isGuestAt, isHostOf } from "./support/invitations.js";
import { readStored } from "./support/local-storage.js";
import { readRoute } from "./support/routes.js";
import { tokens } from "./support/seat-tokens.js";
import { guestScripts, hasDevice, hasServer, isDeviceCode, relays } from "./support/site.js";
import { keepOffline } from "./net/device/offline.js";
import { startWorkers } from "./net/device/workers.js";

const { kind, first } = readRoute(location.hash);
const atTable = ["table", "watch", "look", "seat"].includes(kind);
const installed = Boolean(navigator.serviceWorker?.controller);
const codes = Object.keys(tokens());

// A guest may never need Python. One at a phone's table does not even download it until they do.
if (kind === "join" || (atTable && isGuestAt(first))) {
  // Connecting takes three round trips, which the rest of the page can use to load.
  if (relays.length) import("./net/relay/brokers.js").then((brokers) => brokers.connectAhead());
  for (const name of relays.length ? guestScripts : []) {
    const link = { rel: "modulepreload", href: new URL(`../${name}`, import.meta.url).href };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  if (installed) keepOffline();
} else if (atTable && hasServer && !isDeviceCode(first)) {
  keepOffline();
} else if (hasDevice && (installed || !codes.length || !codes.every(isGuestAt))) {
  startWorkers();
}

// Guests play on when their host reloads another screen, or takes an update on the start page.
for (const code of readStored("served").filter(isHostOf)) {
  import("./net/relay/host.js").then((host) => host.serveGuests(code));
}
