// The worker that holds the tables (worker/home.py). Its first message is a port to the thinker.
import { giveUp, startPython } from "./python.js";
import { database } from "./indexeddb.js";

const WIRING = `
from goingup.device.worker.home import Home
from goingup.device.worker.thinking import Thinker

def wire(database, think, post):
    async def ask(job):
        return (await think(job)).to_bytes()
    return Home(database, Thinker(ask), post)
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
  const home = python.runPython(WIRING)(database, think, post);
  python._api.on_fatal = giveUp;
  post(0, "ready", "");
  return { home, bytes: python.runPython("lambda array: array.to_bytes()") };
});

onmessage = ({ data: { kind, channel, text, body }, ports }) => {
  if (ports.length) {
    thinker = ports[0];
    thinker.onmessage = ({ data }) => waiting.shift()?.(data);
  }
  started
    .then(({ home, bytes }) => {
      if (kind === "open") home.open(channel);
      if (kind === "send") home.send(channel, text);
      if (kind === "close") home.close(channel);
      if (kind === "request") {
        const held = bytes(body);
        home.request(channel, text, held);
        held.destroy();
      }
    })
    .catch(giveUp);
};
