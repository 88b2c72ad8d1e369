// The socket to one table. Its one repair, for any fault, is to connect again and be told everything.
import { OFFLINE, Refusal } from "./api.js";
import { keepToken, recall } from "./memory.js";

const PROTOCOL = 1;
const TICK_MS = 250;
const QUIET_MS = 10_000;
const PATIENCE_MS = 8000;
const WAKING_PATIENCE_MS = 800;
const FINAL = ["no-such-table", "unreadable-table", "wrong-origin", "wrong-protocol", "replaced"];

const newToken = () => crypto.getRandomValues(new Uint8Array(32)).join("-");
/** Safe to send again: the server makes it happen once. @param {object} command */
const repeatable = (command) => "version" in command || "token" in command;

export class Link {
  /** @type {WebSocket | null} */ socket = null;
  /** @type {Map<number, {command: object, resolve: Function, reject: Function}>} */
  waiting = new Map();
  /** @type {string | undefined} */ token;
  /** @type {number | null} The player whose seat was asked for. The request ends with the socket. */
  asking = null;
  nextId = 1;
  version = 0;
  live = false;
  failures = 0;
  lastTick = Date.now();
  lastHeard = 0;
  /** When to give up on this socket, or with none to try the next. */
  deadline = Infinity;

  /**
   * @param {string} code
   * @param {boolean} watching never take a seat, even if this browser holds one
   * @param {(frame: any) => void} onFrame also told of "down" and "refused"
   */
  constructor(code, watching, onFrame) {
    this.code = code;
    this.ownToken = () => (watching ? undefined : recall("tokens")[code]);
    this.onFrame = onFrame;
    this.timer = setInterval(() => this.tick(), TICK_MS);
    for (const name of ["visibilitychange", "online", "pageshow"])
      addEventListener(name, this.wake);
    addEventListener("storage", this.followOtherTabs);
    this.connect();
  }

  // Another tab of this browser has joined, and this one must share that seat, not take a second.
  followOtherTabs = () => {
    if (this.ownToken() !== this.token) this.connect();
  };

  close() {
    removeEventListener("storage", this.followOtherTabs);
    clearInterval(this.timer);
    for (const name of ["visibilitychange", "online", "pageshow"]) {
      removeEventListener(name, this.wake);
    }
    this.hangUp();
  }

  /** Resolves with the reply. @param {string} type @param {object} [fields] */
  ask(type, fields) {
    const versioned = ["move", "deal", "abandon", "add-bot", "reorder"].includes(type);
    const command = {
      type,
      id: this.nextId++,
      ...(versioned && { version: this.version }),
      ...(type === "join" && { token: newToken() }),
      ...fields,
    };
    if (!this.live && !repeatable(command)) return Promise.reject(new Refusal(OFFLINE));
    if (this.live) this.transmit(command, PATIENCE_MS);
    return new Promise((resolve, reject) =>
      this.waiting.set(command.id, { command, resolve, reject }),
    );
  }

  /** @param {object} message @param {number} patience */
  transmit(message, patience) {
    this.socket?.send(JSON.stringify(message));
    this.deadline = Math.min(this.deadline, Date.now() + patience);
  }

  // A socket can look open long after a phone's sleep has killed it, so test it at once.
  wake = () => {
    if (document.hidden) return;
    this.deadline = Infinity;
    if (this.live) this.transmit({ type: "ping" }, WAKING_PATIENCE_MS);
    else this.connect();
  };

  tick() {
    const now = Date.now();
    const slept = now - this.lastTick > 3000;
    this.lastTick = now;
    if (slept && !document.hidden) this.wake();
    else if (now > this.deadline) this.connect();
    else if (this.live && this.deadline === Infinity && now - this.lastHeard > QUIET_MS) {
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
      if (!repeatable(command)) {
        this.waiting.delete(id);
        reject(new Refusal(OFFLINE));
      }
    }
  }

  connect() {
    if (this.live) this.onFrame({ type: "down" });
    this.hangUp();
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(address));
    this.deadline = Date.now() + PATIENCE_MS;
    socket.onopen = () => {
      const token = (this.token = this.ownToken());
      this.transmit({ type: "hello", protocol: PROTOCOL, table: this.code, token }, PATIENCE_MS);
    };
    socket.onmessage = (message) => this.receive(JSON.parse(message.data));
    socket.onclose = () => {
      this.hangUp();
      this.onFrame({ type: "down" });
      this.deadline = Date.now() + Math.min(200 * this.failures++, 1500);
    };
  }

  /** @param {any} frame */
  receive(frame) {
    this.lastHeard = Date.now();
    this.deadline = Infinity;
    if (frame.token) keepToken(this.code, (this.token = frame.token));
    if (frame.type === "table" || frame.type === "game") {
      this.version = frame.version;
      if (!this.live) {
        this.live = true;
        this.failures = 0;
        for (const { command } of this.waiting.values()) this.transmit(command, PATIENCE_MS);
        if (this.asking) this.transmit({ type: "ask-for-seat", player: this.asking }, PATIENCE_MS);
      }
      if (frame.type === "table") this.asking = frame.asking;
      this.onFrame(frame);
    } else if (frame.type === "error" && (!this.live || frame.code === "replaced")) {
      if (frame.code === "wrong-token") keepToken(this.code, "");
      else this.onFrame({ ...frame, type: "refused" });
      if (FINAL.includes(frame.code)) this.close();
    } else {
      const asked = this.waiting.get(frame.id);
      this.waiting.delete(frame.id);
      if (frame.type === "ok") asked?.resolve(frame);
      else asked?.reject(new Refusal(frame));
    }
  }
}
