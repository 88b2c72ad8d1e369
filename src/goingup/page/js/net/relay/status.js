// What the screens may know of the relays, without loading the libraries that reach them.
import { signal } from "../../../vendor/signals-core.js";

/** Whether relays are wanted, and none has answered for several seconds. */
export const relaysDown = signal(false);

/** The code of a table whose host has not answered through a working relay, or "". */
export const silentTable = signal("");
