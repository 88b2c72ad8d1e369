// The page's own types. Those of the protocol are generated.
import type {
  Command,
  Controls,
  Event,
  GameFrame,
  Info,
  Note,
  Puzzle,
  Rating,
  TableFrame,
  Value,
} from "./protocol.js";
import type { ComponentChildren, JSX, Key, VNode } from "../vendor/preact.js";
export type * from "./protocol.js";

export type Children = ComponentChildren;

type Tag = keyof JSX.IntrinsicElements;
type PropsOf<Type> = Type extends Tag
  ? JSX.IntrinsicElements[Type] & { [name: `data-${string}`]: unknown }
  : Type extends (props: infer Props) => Children
    ? Props & { key?: Key | null }
    : never;

/** Preact's createElement, with an element's attributes and a component's props both checked. */
export type CreateElement = <Type extends Tag | ((props: any) => Children)>(
  type: Type,
  props: PropsOf<Type>,
  ...children: Children[]
) => VNode<any>;

/** The part of a WebSocket that a Link uses. Each message is one frame of the protocol, as JSON. */
export interface TableSocket {
  onopen: ((event?: any) => void) | null;
  onmessage: ((message: any) => void) | null;
  onclose: ((event?: any) => void) | null;
  send(text: string): void;
  close(): void;
}

/** A place where tables live, and the way to reach it. net/backends.js picks one for each code. */
export interface Backend {
  /** Opens a socket to one table. A failure closes it, and the Link then asks for another. */
  connect(code: string): TableSocket;
  /** Answers a request to an address under api/, as `fetch` would. */
  fetch(address: string, options: RequestOptions): Promise<Response>;
  /** Whether a socket can die without closing, so that it needs a heartbeat and deadlines. */
  needsHeartbeat: boolean;
  /** Whether its tables run while every page is closed, as slow games and turn alerts need. */
  alwaysOn: boolean;
  /** Whether its games are stored in this browser. Then it answers `delete-game`, which deletes one
   * for good. Any other backend's games can only be hidden. */
  storedHere?: boolean;
}

/** What a browser keeps of a table with guests. */
export interface Invitation {
  /** The name of the person whose phone holds the table. */
  host: string;
  /** The table's secret and the host's public key, as the link has them. */
  key: string;
  /** Only the host has this. */
  privateKey?: JsonWebKey;
}

export interface RequestOptions {
  /** With a body the request is a POST. */
  body?: BodyInit;
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

/** A line of the log: an event, or a note about the table. */
export type Line = Event | Note;

type Fields<Type> = Partial<Omit<Extract<Command, { type: Type }>, "type">>;
export type Send<Reply> = <Type extends Command["type"]>(
  type: Type,
  fields?: Fields<Type>,
) => Promise<Reply>;

/** A table as its screens see it. */
export interface Room {
  info: Info;
  table: TableFrame;
  game: GameFrame | null;
  log: Event[];
  notes: Note[];
  /** In a guided hand, the code of the table that the learner is waiting at. */
  returnTo?: string;
  /** Sends a command, and rejects with the refusal. */
  ask: Send<any>;
  /** Sends a command, and shows any refusal. */
  act: Send<unknown>;
}

/** What each part of a puzzle's screen is given. */
export interface PuzzleProps {
  room: Room;
  game: GameFrame;
  puzzle: Puzzle;
}

/** What each dialog that makes a move is given. */
export interface MoveDialog {
  room: Room;
  game: GameFrame;
  controls: Controls;
  make: (move: string) => void;
  onClose: () => void;
}

/** A finished game, for the progress screen. */
export interface Outcome {
  game: string;
  /** The bots' level, or "" with other people or mixed levels. */
  level: string;
  players: number;
  seat: number;
  won: boolean;
  helped: boolean;
  when: number;
  /** The chance given up per move. It is there once the player has looked at the game's review. */
  lost?: number;
  /** It keeps the scale that it was measured on, so it stays true when the bots change. */
  rating?: Rating;
}

/** How one day's puzzle has gone. */
export interface DailyPuzzle {
  solved?: boolean;
  tries?: number;
  /** The key of the game that was last counted as a try, so that a reload counts for nothing. */
  latestTry?: string;
  clue?: boolean;
}

/** Sets a house rule, or with null puts it back to the usual. */
export type SetOption = (name: string, value: Value | null) => Promise<void>;

/** A child's first answer to a sum. */
export interface Answer {
  turn: number;
  ranks: number[];
  said: number;
}

export interface SumsOfGame {
  topRank: number;
  when: number;
  answers: Answer[];
}

/** How a game is played against bots. */
export interface BotGame {
  match?: number;
  bots: number;
  counting?: boolean;
  options: Record<string, Value>;
}

export interface ClearedFloor {
  /** When it was first cleared, in milliseconds since 1970. */
  when: number;
  /** Whether it has ever been cleared without help. */
  unhelped: boolean;
}
