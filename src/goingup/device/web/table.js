// The worker that holds the tables (worker/channels.py). Its first message is a port to the thinker.
import { giveUp, startPython } from "./python.js";
import { tableDatabase } from "./indexeddb.js";

const WIRING = `
from goingup.device.worker.channels import Channels
from goingup.device.worker.thinking import Thinker

def wire(database, think, post):
    async def ask(job):
        return (await think(job)).to_bytes()
    return Channels(database, Thinker(ask), post)
wire
`;

/** @type {MessagePort} */
let thinker;
/** @type {((reply: Uint8Array) => void)[]} The thinker answers in order. */
const waiting = [];

/** @param {{toJs: () => Uint8Array}} job */
function think(job) {
  thinker.postMessage(job.toJs());
  return new Promise((resolve) => waiting.push(resolve));
}

/** @param {number} channel @param {string} kind @param {string} text */
const post = (channel, kind, text) => postMessage({ channel, kind, text });

const started = startPython().then((python) => {
  const { upgrade_version_1 } = python.pyimport("goingup.storage.indexeddb");
  const { copy_code } = python.pyimport("goingup.storage.export");
  const database = tableDatabase({ table: upgrade_version_1, copyCode: copy_code }, () =>
    post(0, "storage-lost", ""),
  );
  const channels = python.runPython(WIRING)(database, think, post);
  python._api.on_fatal = giveUp;
  post(0, "ready", "");
  return { channels, bytes: python.runPython("lambda array: array.to_bytes()") };
});

onmessage = ({ data: { kind, channel, text, body, code }, ports }) => {
  if (ports.length) {
    thinker = ports[0];
    thinker.onmessage = ({ data }) => waiting.shift()?.(data);
  }
  started
    .then(({ channels, bytes }) => {
      if (kind === "open") channels.open(channel);
      if (kind === "open-guest") channels.open_guest(channel, code);
      if (kind === "send") channels.send(channel, text);
      if (kind === "close") channels.close(channel);
      if (kind === "request" || kind === "request-guest") {
        const held = bytes(body);
        if (kind === "request") channels.request(channel, text, held);
        else channels.request_guest(channel, code, text, held);
        held.destroy();
      }
    })
    .catch(giveUp);
};
