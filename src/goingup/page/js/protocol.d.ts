// Generated from table/api/protocol.py by `npm run types`. Do not edit.
export type Level = "gentle" | "easy" | "medium" | "hard";
export type Reaction = "laugh" | "groan" | "surprise" | "think" | "praise" | "thanks";
export type Value = string | number | boolean | Array<number | string>;
export interface Hello {
  type: "hello";
  protocol: number;
  table: string;
  token?: string | null;
  watch?: boolean;
  language?: string | null;
}
export interface SettingsChanges {
  game?: string | null;
  options?: Record<string, unknown> | null;
  sum_help?: boolean | null;
  counting?: boolean | null;
  pile_view?: boolean | null;
  hints?: boolean | null;
  pace?: number | null;
  clock?: number | null;
  locked?: boolean | null;
  match?: number | null;
}
export interface NewTable {
  name: string;
  settings: SettingsChanges;
  bots?: Array<"gentle" | "easy" | "medium" | "hard">;
  deal?: boolean;
  lesson?: boolean;
  child?: boolean;
  position?: Record<string, unknown> | null;
  seat?: number;
  names?: Array<string>;
  puzzle?: string | null;
  floor?: number | null;
}
export interface AskRules {
  game: string;
  players: number;
  options: Record<string, unknown>;
}
export interface MyTables {
  tokens: Record<string, string>;
}
export interface WantAlerts {
  token: string;
  on: boolean;
  endpoint: string;
  p256dh?: string;
  auth?: string;
}
export interface Numbered {
  id?: number | null;
}
export interface Ping {
  id?: number | null;
  type: "ping";
}
export interface Looking {
  id?: number | null;
  type: "looking";
  on: boolean;
}
export interface Join {
  id?: number | null;
  type: "join";
  name: string;
  token?: string | null;
}
export interface Rename {
  id?: number | null;
  type: "rename";
  name: string;
  player?: number | null;
}
export interface AddPerson {
  id?: number | null;
  type: "add-person";
  version: number;
  name: string;
}
export interface Lift {
  id?: number | null;
  type: "lift";
  version: number;
}
export interface OpenHands {
  id?: number | null;
  type: "open-hands";
  on: boolean;
}
export interface AskPrivateLink {
  id?: number | null;
  type: "private-link";
  player?: number | null;
}
export interface ReplaceToken {
  id?: number | null;
  type: "replace-token";
  player?: number | null;
  token?: string | null;
}
export interface AskForSeat {
  id?: number | null;
  type: "ask-for-seat";
  player: number | null;
}
export interface AnswerRequest {
  id?: number | null;
  type: "answer-request";
  request: number;
  approve: boolean;
}
export interface Cover {
  id?: number | null;
  type: "cover";
  player: number;
  on: boolean;
}
export interface Remove {
  id?: number | null;
  type: "remove";
  player: number;
}
export interface React {
  id?: number | null;
  type: "react";
  reaction: "laugh" | "groan" | "surprise" | "think" | "praise" | "thanks";
  player?: number | null;
}
export interface MakeMove {
  id?: number | null;
  type: "move";
  version: number;
  move: string;
  sum?: number | null;
}
export interface TakeBack {
  id?: number | null;
  type: "take-back";
  version: number;
  skip_forced?: boolean;
}
export interface Hurry {
  id?: number | null;
  type: "hurry";
}
export interface AskPreview {
  id?: number | null;
  type: "preview";
  move: string;
}
export interface AskHint {
  id?: number | null;
  type: "hint";
}
export interface AskClue {
  id?: number | null;
  type: "clue";
}
export interface AskView {
  id?: number | null;
  type: "view";
  since?: number;
}
export interface Deal {
  id?: number | null;
  type: "deal";
  version: number;
}
export interface Abandon {
  id?: number | null;
  type: "abandon";
  version: number;
}
export interface GiveUp {
  id?: number | null;
  type: "give-up";
  version: number;
}
export interface AnswerDraw {
  id?: number | null;
  type: "draw";
  version: number;
  agree: boolean;
}
export interface AddBot {
  id?: number | null;
  type: "add-bot";
  version: number;
  level: "gentle" | "easy" | "medium" | "hard";
}
export interface Reorder {
  id?: number | null;
  type: "reorder";
  version: number;
  order: Array<number>;
}
export interface ChangeSettings {
  game?: string | null;
  options?: Record<string, unknown> | null;
  sum_help?: boolean | null;
  counting?: boolean | null;
  pile_view?: boolean | null;
  hints?: boolean | null;
  pace?: number | null;
  clock?: number | null;
  locked?: boolean | null;
  match?: number | null;
  id?: number | null;
  type: "settings";
}
export interface SetOption {
  id?: number | null;
  type: "set-option";
  name: string;
  value: string | number | boolean | Array<number | string> | null;
}
export type Command = Ping | Join | Rename | ReplaceToken | AskForSeat | AnswerRequest | Cover | Remove | MakeMove | AskPreview | AskHint | Deal | Abandon | AddBot | Reorder | ChangeSettings | SetOption | AddPerson | Lift | OpenHands | TakeBack | Looking | AskView | AskPrivateLink | React | AskClue | Hurry | GiveUp | AnswerDraw;
export interface Settings {
  game: string;
  options: Record<string, string | number | boolean | Array<number | string>>;
  sum_help: boolean;
  counting: boolean;
  pile_view: boolean;
  hints: boolean;
  pace: number;
  clock: number;
  locked: boolean;
  match: number;
}
export interface Player {
  id: number;
  name: string;
  level: string | null;
  away: boolean;
  covered: boolean;
  shares: number | null;
  open_hands: boolean;
  tally: Array<number>;
}
export interface Score {
  player: number;
  name: string;
  wins: number;
}
export interface MatchGame {
  number: number;
  winner: number | null;
}
export interface Match {
  wins_needed: number;
  scores: Array<Score>;
  games: Array<MatchGame>;
  winner: number | null;
}
export interface SeatRequest {
  request: number;
  player: number;
  number: number;
}
export interface Note {
  id: number;
  kind: string;
  by: number | null;
  game: number;
  move: number | null;
  text: string;
}
export interface Example {
  top: Array<string>;
  played: Array<string>;
  up: boolean;
  caption: string;
}
export interface Illustration {
  house_rule: boolean;
  examples: Array<Example>;
}
export interface TableFrame {
  type: "table";
  version: number;
  code: string;
  settings: Settings;
  options: Record<string, string | number | boolean | Array<number | string>>;
  problem: string | null;
  rules: Array<[string, string]>;
  illustrations: Array<Illustration>;
  house_rules: Array<string>;
  players: Array<Player>;
  match: Match | null;
  full: boolean;
  host: number;
  founder: number;
  number: number;
  seats: Array<number>;
  names: Array<string>;
  lesson: boolean;
  child: boolean;
  floor: number | null;
  puzzles?: Record<string, Array<Array<string>>>;
  you: number | null;
  yours: Array<number>;
  waiting_for: number | null;
  may_deal: boolean;
  may_take_back: boolean;
  helped: Array<number>;
  watch_token?: string;
  asking: number | null;
  asking_number: number | null;
  may_agree: Array<number>;
  asked_for: Array<number>;
  requests: Array<SeatRequest>;
  notes: Array<Note>;
}
export interface Dial {
  floor: number | null;
  label: string;
  low: number;
  high: number;
}
export interface Offer {
  from: number;
  to: number;
  give: Array<string>;
  want: Array<string>;
}
export interface Stopped {
  how: "gave-up" | "draw" | "ended";
  seat: number | null;
}
export interface Board {
  game: string;
  options: Record<string, string | number | boolean | Array<number | string>>;
  players: number;
  direction: "up" | "down";
  to_move: number | null;
  places: Array<number> | null;
  pile: Array<string>;
  pile_size: number;
  target: Array<string>;
  hand_sizes: Array<number>;
  dial: Dial;
  stopped?: Stopped;
  stock_size?: number;
  free?: boolean;
  last_player?: number | null;
  passes?: number;
  owed?: number;
  supply?: number;
  direction_cards?: Array<number>;
  passed?: Array<number>;
  turns?: number;
  finished?: Array<number>;
  extra_turns?: number;
  offer?: Offer | null;
  offers_made?: number;
}
export interface Event {
  kind: string;
  move: number;
  seat: number | null;
  other: number | null;
  cards: Array<string>;
  count: number;
  text: string;
  by_bot?: boolean;
}
export type MomentKind = "landing" | "pass" | "hand-over" | "big-set" | "turn-round" | "bonus" | "match" | "flip" | "bury" | "extra" | "swap" | "scatter" | "stuck" | "last-card" | "out" | "win";
export interface MoveMoment {
  kind: "landing" | "pass" | "hand-over" | "big-set" | "turn-round" | "bonus" | "match" | "flip" | "bury" | "extra" | "swap" | "scatter" | "stuck" | "last-card" | "out" | "win";
  seat: number;
  other: number | null;
}
export interface Pass {
  cost: string;
  allowed: boolean;
}
export interface Power {
  name: string;
  title: string;
  cost: number;
  effect: string;
  allowed: boolean;
}
export interface Offers {
  left: number;
  most_items: number;
}
export interface Controls {
  verb: "play" | "give" | "accept" | "donate";
  cards: Array<string>;
  followers?: Array<string>;
  pass?: Pass;
  must_pass?: boolean;
  opponents?: Array<number>;
  powers?: Array<Power>;
  offers?: Offers;
  can_accept?: boolean;
}
export interface Tip {
  move: string;
  tip: string;
}
export interface Prompt {
  text: string;
  picture: "any" | "up" | "down" | "more" | "fewer" | "ready" | "take" | "wait" | "hand";
  suit?: string;
}
export interface ChildTurn {
  prompt: Prompt;
  largest_sum: number;
  sums: Record<string, Array<string>>;
}
export type Verdict = "solved" | "refuted" | "failed";
export interface Puzzle {
  id: string;
  grade: number;
  turns: number;
  turns_left: number;
  hands: Array<Array<string>>;
  stock: Array<string>;
  verdict: "solved" | "refuted" | "failed" | null;
  start: string | null;
}
export interface Draw {
  agreed: Array<number>;
  awaited: Array<number>;
}
export interface GameFrame {
  type: "game";
  version: number;
  number: number;
  board: Board;
  clock: number | null;
  overdue: boolean;
  curtain: number | null;
  seat: number | null;
  hand: Array<string>;
  advice: string;
  controls: Controls | null;
  events: Array<Event>;
  moments: Array<MoveMoment>;
  surprise: boolean;
  reset: boolean;
  may_give_up: boolean;
  draw: Draw | null;
  lesson?: Tip;
  child?: ChildTurn;
  puzzle?: Puzzle;
}
export interface TokenFrame {
  type: "token";
  token: string;
}
export interface UnseatedFrame {
  type: "unseated";
  reason: string;
  message: string;
}
export interface ReactionFrame {
  type: "reaction";
  player: number;
  reaction: "laugh" | "groan" | "surprise" | "think" | "praise" | "thanks";
}
export interface Refusal {
  code: string;
  message: string;
}
export interface ErrorFrame {
  code: string;
  message: string;
  type: "error";
  id: number | null;
}
export interface Way {
  move: string;
  top?: string;
}
export interface Preview {
  ways: Array<Way>;
  effects: Array<string>;
  problem: string | null;
  sum?: number;
  prompt?: Prompt;
}
export interface Hint {
  move: string;
  chance: number;
  margin: number;
  reason: string;
  cause?: string;
}
export interface Hints {
  version: number;
  hints: Array<Hint>;
  too_close: boolean;
  warning: string;
}
export interface Clue {
  version: number;
  move: string | null;
}
export interface SentFact {
  kind: string;
  seat: number | null;
  other: number | null;
  cards: Array<string>;
  count: number;
  amount: number;
  reason: string;
  wants: Array<string>;
  lacks: Array<string>;
  unplayed: Array<string>;
  scores: boolean;
}
export interface SentView {
  version: number;
  view: Record<string, unknown>;
  facts: Array<SentFact>;
  more: boolean;
}
export interface Token {
  token: string;
}
export interface PrivateLink {
  link_token: string;
}
export interface OkFrame {
  type: "ok";
  id: number | null;
}
export type Result = Preview | Hints | Clue | SentView | Token | PrivateLink | null;
export type Frame = TableFrame | GameFrame | TokenFrame | UnseatedFrame | ReactionFrame | OkFrame | ErrorFrame;
export interface Option {
  kind: "choice" | "switch" | "number" | "costs" | "by-turn";
  label: string;
  choices: Record<string, string>;
  least: number;
  most: number;
  for_designers: boolean;
}
export interface RuleSet {
  name: string;
  title: string;
  line: string;
  players: number | null;
  options: Record<string, string | number | boolean | Array<number | string>>;
}
export interface GameInfo {
  title: string;
  credit: string;
  players: number;
  sets_by: "rank" | "suit";
  has_sums: boolean;
  suit_cycle: Array<string>;
  rules: Array<[string, string]>;
  illustrations: Array<Illustration>;
  rulings: Array<[string, string]>;
  options: Record<string, Option>;
  usual: Record<string, Record<string, string | number | boolean | Array<number | string>>>;
  rule_sets: Array<RuleSet>;
}
export interface FloorInfo {
  number: number;
  title: string;
  game: string;
  wins: number;
  staff: Array<string>;
  lesson: boolean;
  news: string;
  manner: string;
  greeting: string;
  farewell: string;
}
export interface Info {
  protocol: number;
  games: Record<string, GameInfo>;
  floors: Array<FloorInfo>;
  levels: Array<string>;
  never_trade: Array<string>;
  invite_urls: Array<string>;
  longest_name: number;
  upload_bytes: number;
  sentences: Record<string, Array<string>>;
  plural_forms: Array<number>;
}
export interface Opened {
  token: string;
  code: string;
}
export interface FinishedGame {
  number: number;
  game: string;
  names: Array<string>;
  places: Array<number>;
  stopped: Stopped | null;
  ended: number;
  seat: number | null;
  helped: Array<number>;
  played: boolean;
  level: string | null;
  covered: boolean;
}
export interface WhoseTurn {
  yours: boolean;
  name: string;
  alone: boolean;
  clock: number | null;
}
export interface FloorTry {
  number: number;
  cleared: boolean;
  unhelped: boolean;
}
export interface Summary {
  code: string;
  game: string;
  names: Array<string>;
  you: number | null;
  name: string | null;
  people: number;
  yours: number;
  lesson: boolean;
  child: boolean;
  counting: boolean;
  slow: boolean;
  number: number;
  unfinished: boolean;
  over: boolean;
  turn: WhoseTurn | null;
  match: Match | null;
  floor: FloorTry | null;
  updated: number;
  games: Array<FinishedGame>;
  more: boolean;
}
export interface Summaries {
  tables: Array<Summary>;
  partial: boolean;
}
export interface Moment {
  board: Board;
  events: Array<Event>;
  hands: Array<Array<string>> | null;
}
export interface Replay {
  names: Array<string>;
  person: number;
  moments: Array<Moment>;
}
export interface WinFigure {
  players: number;
  wins: number;
  margin: number;
}
export interface StrategyExample {
  position: Record<string, unknown>;
  board: Board;
  hand: Array<string>;
  unseen: Array<string>;
  bottom: Array<string>;
  better: string;
  worse: string;
}
export interface RuleOfThumb {
  name: string;
  title: string;
  text: string;
  why: string;
  gains: Array<WinFigure>;
  example: StrategyExample;
}
export interface WinsAgainst {
  level: string;
  plain: Array<WinFigure>;
  together: Array<WinFigure>;
}
export interface Strategy {
  plain_play: string;
  rules: Array<RuleOfThumb>;
  games: number;
  against: Array<WinsAgainst>;
}
export interface BrokenRule {
  name: string;
  title: string;
}
export interface Judged {
  number: number;
  played: Hint;
  best: Hint;
  cause?: string;
  advice?: string;
  broke?: BrokenRule;
}
export interface Demonstration {
  played: Array<Moment>;
  better: Array<Moment>;
  true_cards: boolean;
  luck: "kinder" | "crueller" | "as-likely";
}
export interface RatingScale {
  marks: Record<string, number>;
  games_needed: number;
}
export interface Rating {
  given_away: number;
  at_stake: number;
  broken_rules: Record<string, number>;
  scale: RatingScale | null;
}
