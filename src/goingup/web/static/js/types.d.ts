// What the server sends. docs/protocol.md describes each field.

export type RulesCard = [heading: string, text: string][];
export type Value = string | number | boolean | number[];

export interface Option {
  kind: "choice" | "switch" | "number" | "costs";
  label: string;
  choices: Record<string, string>;
  most: number;
}

export interface Info {
  games: Record<
    string,
    {
      title: string;
      credit: string;
      players: number;
      rules: RulesCard;
      options: Record<string, Option>;
    }
  >;
  levels: string[];
  invite_urls: string[];
  longest_name: number;
  upload_bytes: number;
}

export interface Settings {
  game: string;
  options: Record<string, Value>;
  sum_help: boolean;
  pile_view: boolean;
  hints: boolean;
  pace: number;
  clock: number;
}

export interface Player {
  id: number;
  name: string;
  level: string | null;
  away: boolean;
  covered: boolean;
  tally: number[];
}

export interface Table {
  code: string;
  settings: Settings;
  options: Record<string, Value>;
  problem: string | null;
  rules: RulesCard;
  players: Player[];
  host: number;
  number: number;
  seats: number[];
  names: string[];
  lesson: boolean;
  you: number | null;
  asking: number | null;
  requests: { request: number; player: number }[];
}

export interface Board {
  game: string;
  options: Record<string, Value>;
  direction: "up" | "down";
  to_move: number | null;
  places: number[] | null;
  pile: string[];
  pile_size: number;
  target: string[];
  hand_sizes: number[];
  dial: { floor: number | null; label: string; low: number; high: number };
  stock_size?: number;
  owed?: number;
  supply?: number;
  direction_cards?: number[];
  passed?: number[];
  finished?: number[];
  extra_turns?: number;
}

export interface Happening {
  kind: string;
  seat: number | null;
  other: number | null;
  cards: string[];
  count: number;
  text: string;
}

export interface Power {
  name: string;
  cost: number;
  effect: string;
  allowed: boolean;
}

export interface Controls {
  verb: "play" | "give" | "accept" | "donate";
  cards: string[];
  pass?: { cost: string; allowed: boolean };
  opponents?: number[];
  powers?: Power[];
  offers?: { left: number; most_items: number };
}

export interface Game {
  version: number;
  number: number;
  board: Board;
  clock: number | null;
  seat: number | null;
  hand: string[];
  advice: string;
  controls: Controls | null;
  events: Happening[];
  reset: boolean;
  lesson?: { move: string; tip: string };
}

export interface Preview {
  ways: { move: string; top?: string }[];
  effects: string[];
  problem: string | null;
  sum?: number;
}

export interface Hint {
  move: string;
  chance: number;
  margin: number;
  reason: string;
}

export interface Summary {
  code: string;
  game: string;
  names: string[];
  unfinished: boolean;
  updated: number;
  games: { number: number; game: string; names: string[]; places: number[]; ended: number }[];
}

export interface Replay {
  names: string[];
  moments: { board: Board; events: Happening[]; hands: string[][] | null }[];
}

/** A table as its screens see it. */
export interface Room {
  info: Info;
  table: Table;
  game: Game | null;
  log: Happening[];
  /** In a guided hand, the code of the table that the learner is waiting at. */
  home?: string;
  /** Sends a command, and rejects with the refusal. */
  ask: (type: string, fields?: object) => Promise<any>;
  /** Sends a command, and shows any refusal. */
  act: (type: string, fields?: object) => Promise<void>;
}

/** What each dialog that makes a move is given. */
export interface MoveDialog {
  room: Room;
  game: Game;
  controls: Controls;
  make: (move: string) => void;
  onClose: () => void;
}
