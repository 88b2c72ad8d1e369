// The page's own types. Those of the protocol are generated.
import type {
  Command,
  Controls,
  Event,
  GameFrame,
  Info,
  Note,
  Puzzle,
  TableFrame,
  Value,
} from "./protocol.js";
export type * from "./protocol.js";

export type Children = import("../vendor/preact.js").ComponentChildren;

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
  home?: string;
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

/** A finished game, for the progress screen. `lost` is the chance given up per move, once reviewed. */
export interface Outcome {
  game: string;
  /** The bots' level, or "" with other people or mixed levels. */
  level: string;
  players: number;
  seat: number;
  won: boolean;
  helped: boolean;
  when: number;
  lost?: number;
}

/** Sets a house rule, or with null puts it back to the usual. */
export type SetOption = (name: string, value: Value | null) => Promise<void>;
