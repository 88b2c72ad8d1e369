// The connection to one table, through whichever backend holds it.
// Its one repair, for any fault, is to connect again and be told everything.
import { writeStored } from "../support/local-storage.js";
import { dropToken, saveNextToken, saveToken, tokenFor } from "../support/seat-tokens.js";
import { language } from "../support/words.js";
import { backendOf, reconnections } from "./backends.js";
import { Refusal, unreachable } from "./refusal.js";
import { underWay } from "./under-way.js";
import { reloadIfUpgraded } from "./upgrades.js";

/** @import { Frame, TableSocket } from "../types.js" */

/** @typedef {Extract<Frame, {type: "table" | "game" | "unseated" | "reaction"}> |
 *   {type: "down"} | {type: "refused", code: string, message: string}} News */

const PROTOCOL = 1;
const TICK_MS = 250;
const QUIET_MS = 10_000;
const PATIENCE_MS = 8000;
const WAKING_PATIENCE_MS = 800;
const FULL_MS = 5000;
const WAKING = ["visibilitychange", "online", "offline", "pageshow"];
const FINAL = ["no-such-table", "unreadable-table", "wrong-origin", "wrong-protocol", "replaced"];

const VERSIONED = [
  "move",
  "deal",
  "abandon",
  "add-bot",
  "reorder",
  "add-person",
  "lift",
  "take-back",
  "give-up",
  "draw",
];
const WITH_TOKEN = ["join", "replace-token"];
// Safe to send again after a drop: the table makes each happen once, or twice does no more.
const REPEATABLE = [
  ...VERSIONED,
  ...WITH_TOKEN,
  "settings",
  "set-option",
  "rename",
  "cover",
  "open-hands",
  "private-link",
];

const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    (256 + byte).toString(16).slice(1),
  ).join("");

export class Link {
  /** @type {TableSocket | null} */ socket = null;
  /** @type {Map<number | null, {command: {type: string}, resolve: Function, reject: Function}>} */
  waiting = new Map();
  /** @type {string | undefined} */ token;
  /**
   * @type {number | null} The player whose seat was asked for. The request ends with the socket.
   */
  asking = null;
  nextId = 1;
  version = 0;
  live = false;
  failures = 0;
  /** The server has been away since this page last knew which release it runs. */
  doubtful = false;
  turnedAway = false;
  lastTick = Date.now();
  lastHeard = 0;
  /** When to give up on this socket, or with none to try the next. */
  deadline = Infinity;
  closed = new AbortController();

  /**
   * @param {string} code
   * @param {boolean} watching never take a seat, even if this browser holds one
   * @param {(news: News) => void} onFrame
   */
  constructor(code, watching, onFrame) {
    this.code = code;
    this.watching = watching;
    this.backend = backendOf(code);
    this.ownToken = () => tokenFor(code, watching);
    this.onFrame = onFrame;
    this.timer = setInterval(() => this.tick(), TICK_MS);
    for (const name of WAKING) addEventListener(name, this.wake);
    addEventListener("storage", this.followOtherTabs);
    this.connect();
  }

  // Another tab of this browser has joined, and this one must share that seat, not take a second.
  followOtherTabs = () => {
    if (this.ownToken() !== this.token) this.connect();
  };

  close() {
    this.closed.abort();
    removeEventListener("storage", this.followOtherTabs);
    clearInterval(this.timer);
    for (const name of WAKING) {
      removeEventListener(name, this.wake);
    }
    this.hangUp();
  }

  /** Resolves with the reply. @param {string} type @param {object} [fields] */
  ask(type, fields) {
    const command = {
      type,
      id: this.nextId++,
      ...(VERSIONED.includes(type) && { version: this.version }),
      ...(WITH_TOKEN.includes(type) && { token: newToken() }),
      ...fields,
    };
    if (!this.live && !REPEATABLE.includes(command.type))
      return Promise.reject(new Refusal(unreachable()));
    if (type === "replace-token") saveNextToken(this.code, command.token);
    if (this.live) this.transmit(command, PATIENCE_MS);
    const reply = new Promise((resolve, reject) =>
      this.waiting.set(command.id, { command, resolve, reject }),
    );
    return underWay(reply, this.closed.signal);
  }

  /** @param {object} message @param {number} patience */
  transmit(message, patience) {
    this.socket?.send(JSON.stringify(message));
    this.expectWithin(patience);
  }

  /** @param {number} patience */
  expectWithin(patience) {
    if (this.backend.needsHeartbeat) this.deadline = Math.min(this.deadline, Date.now() + patience);
  }

  // A socket can look open long after a phone's sleep has killed it, so test it at once.
  wake = () => {
    if (document.hidden || (!this.backend.needsHeartbeat && this.socket)) return;
    this.deadline = Infinity;
    if (this.live) this.transmit({ type: "ping" }, WAKING_PATIENCE_MS);
    else this.connect();
  };

  tick() {
    const now = Date.now();
    const slept = now - this.lastTick > 3000;
    this.lastTick = now;
    // Only once every command is answered, so that a reload loses none.
    if (this.doubtful && this.live && !this.waiting.size) {
      this.doubtful = false;
      reloadIfUpgraded();
      reconnections.value++;
    }
    if (slept && !document.hidden) this.wake();
    else if (now > this.deadline) {
      // A first socket that neither opens nor closes would otherwise never be heard of.
      if (this.socket && !this.live) this.onFrame({ type: "down" });
      this.connect();
    } else if (
      this.live &&
      this.backend.needsHeartbeat &&
      this.deadline === Infinity &&
      now - this.lastHeard > QUIET_MS
    ) {
      this.transmit({ type: "ping" }, PATIENCE_MS);
    }
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.live = false;
    for (const [id, { command, reject }] of this.waiting) {
      if (!REPEATABLE.includes(command.type)) {
        this.waiting.delete(id);
        reject(new Refusal(unreachable()));
      }
    }
  }

  connect() {
    if (this.live) this.onFrame({ type: "down" });
    this.doubtful ||= this.lastHeard > 0 || this.failures > 0;
    this.turnedAway = false;
    this.hangUp();
    const socket = (this.socket = this.backend.connect(this.code));
    this.deadline = Infinity;
    this.expectWithin(PATIENCE_MS);
    socket.onopen = () => {
      const token = (this.token = this.ownToken());
      const { code: table, watching: watch } = this;
      this.transmit(
        { type: "hello", protocol: PROTOCOL, table, token, watch, language: language() },
        PATIENCE_MS,
      );
    };
    socket.onmessage = (/** @type {{data: string}} */ message) =>
      this.receive(JSON.parse(message.data));
    socket.onclose = () => {
      this.hangUp();
      this.onFrame({ type: "down" });
      const soon = Math.min(200 * this.failures++, 1500);
      // A full server has better things to do than to say so again.
      this.deadline = Date.now() + (this.turnedAway ? FULL_MS * (1 + Math.random()) : soon);
    };
  }

  /** @param {string} message */
  loseSeat(message) {
    dropToken(this.code, this.token);
    this.token = undefined;
    if (this.ownToken()) this.connect();
    else this.onFrame({ type: "unseated", reason: "", message });
  }

  /** @param {Frame} frame */
  receive(frame) {
    this.lastHeard = Date.now();
    this.deadline = Infinity;
    if ("token" in frame) {
      saveToken(this.code, (this.token = frame.token));
      saveNextToken(this.code);
    }
    if (frame.type === "table" || frame.type === "game") {
      this.version = frame.version;
      if (!this.live) {
        this.live = true;
        this.failures = 0;
        for (const { command } of this.waiting.values()) this.transmit(command, PATIENCE_MS);
        if (this.asking) this.transmit({ type: "ask-for-seat", player: this.asking }, PATIENCE_MS);
      }
      if (frame.type === "table") this.asking = frame.asking;
      if (frame.type === "table" && frame.watch_token) {
        writeStored("watching", { code: this.code, token: frame.watch_token });
        this.token = this.ownToken();
      }
      this.onFrame(frame);
    } else if (frame.type === "reaction") {
      this.onFrame(frame);
    } else if (frame.type === "unseated") {
      this.loseSeat(frame.message);
    } else if (frame.type === "error" && (!this.live || frame.code === "replaced")) {
      if (frame.code === "wrong-token") this.loseSeat(frame.message);
      else this.onFrame({ ...frame, type: "refused" });
      this.turnedAway = frame.code === "limit";
      if (frame.code === "wrong-protocol") reloadIfUpgraded();
      if (FINAL.includes(frame.code)) this.close();
    } else if (frame.type !== "token") {
      const asked = this.waiting.get(frame.id);
      this.waiting.delete(frame.id);
      if (frame.type === "ok") asked?.resolve(frame);
      else asked?.reject(new Refusal(frame));
    }
  }
}
