/* Generated from Python's types by `npm run build`. Do not edit. */

export type Rules = "instant-win" | "own-turn" | "instant-graduation" | "kittens";
export type Color = "orange" | "gray";

export interface FromPython {
  questions: Questions;
  StudySetting: StudySetting;
  GivenGame: GivenGame;
  Refusal: Refusal;
}
export interface Questions {
  hall: {
    request: Known;
    reply: Hall | null;
  };
  standings: {
    request: null;
    reply: string;
  };
  names: {
    request: null;
    reply: Names;
  };
  twins: {
    request: {
      [k: string]: string;
    };
    reply: Games;
  };
  removed: {
    request: null;
    reply: Games;
  };
  bringBack: {
    request: Removed;
    reply: Games;
  };
  settle: {
    request: Settlement;
    reply: null;
  };
  game: {
    request: {
      [k: string]: string;
    };
    reply: View | null;
  };
  submit: {
    request: Submission;
    reply: Receipt;
  };
  board: {
    request: {
      [k: string]: string;
    };
    reply: BoardState | Faulty | null;
  };
  choice: {
    request: {
      [k: string]: string;
    };
    reply: PlyScene;
  };
  start: {
    request: Start;
    reply: BoardState | Faulty;
  };
  change: {
    request: ChangeAt;
    reply: BoardState | Faulty;
  };
  desk: {
    request: null;
    reply: Desk;
  };
  order: {
    request:
      Setup | ReadNames | OfPlayer | OfRound | Swap | Undo | Result | Settle | HandIn | Publish;
    reply: Done;
  };
  download: {
    request: {
      [k: string]: string;
    };
    reply: Download;
  };
  hallPage: {
    request: null;
    reply: string;
  };
  scorePage: {
    request: null;
    reply: string;
  };
  deskPage: {
    request: null;
    reply: string;
  };
  gamePage: {
    request: {
      [k: string]: string;
    };
    reply: string;
  };
  studyPage: {
    request: null;
    reply: string;
  };
  sheetsPage: {
    request: {
      [k: string]: string;
    };
    reply: string;
  };
  access: {
    request: null;
    reply: Access;
  };
  read: {
    request: Files;
    reply: Opened;
  };
  count: {
    request: GameText;
    reply: Count;
  };
  write: {
    request: Conversion;
    reply: Uint8Array;
  };
  rewrite: {
    request: ChangedFile;
    reply: Uint8Array;
  };
  lines: {
    request: Search;
    reply: BestLines;
  };
  review: {
    request: GameText;
    reply: Reviewed;
  };
  puzzles: {
    request: GameText;
    reply: Puzzles;
  };
  compare: {
    request: Pair;
    reply: Compared;
  };
  repairs: {
    request: Faulty1;
    reply: Repairs;
  };
  website: {
    request: Events;
    reply: Website;
  };
  zippedWebsite: {
    request: Events;
    reply: Uint8Array;
  };
  save: {
    request: Changes;
    reply: AfterSaving;
  };
}
/**
 * As the last reply had them.
 */
export interface Known {
  revision?: string;
  results?: string;
}
/**
 * `finished` is null if the page knows these `results`.
 */
export interface Hall {
  playing: Summary[];
  finished: Summary[] | null;
  problems: string[];
  lost: Lost[];
  event: Round | null;
  revision: string;
  results: string;
  table: string;
}
export interface Summary {
  file: string;
  game: number;
  revision: string;
  link: {
    [k: string]: string;
  };
  plies: number;
  label: string | null;
  title: string;
  players: Players;
  details: string;
  rules: Rules;
  result: string;
  verdict: string;
  scene: PlyScene | PositionScene | null;
}
export interface Players {
  orange: string;
  gray: string;
}
/**
 * A boop is a piece's square, where it lands if it does, and the piece.
 */
export interface PlyScene {
  pieces: {
    [k: string]: "orange-kitten" | "orange-cat" | "gray-kitten" | "gray-cat";
  };
  pools: Pools;
  turn: Color | null;
  winning: string[];
  notation: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  placed: [string, "orange-kitten" | "orange-cat" | "gray-kitten" | "gray-cat"];
  boops: [string, string | null, "orange-kitten" | "orange-cat" | "gray-kitten" | "gray-cat"][];
  removed: string[];
  words: string;
}
/**
 * Kittens, then cats.
 */
export interface Pools {
  /**
   * @minItems 2
   * @maxItems 2
   */
  orange: [number, number];
  /**
   * @minItems 2
   * @maxItems 2
   */
  gray: [number, number];
}
export interface PositionScene {
  pieces: {
    [k: string]: "orange-kitten" | "orange-cat" | "gray-kitten" | "gray-cat";
  };
  pools: Pools;
  turn: Color | null;
  winning: string[];
}
/**
 * What a save from elsewhere took back. One that `is_desks` is not a scorer's to settle.
 */
export interface Lost {
  key: string;
  title: string;
  details: string;
  what: string;
  is_desks: boolean;
}
export interface Round {
  name: string;
  title: string | null;
  boards: HallBoard[];
  byes: string[];
  winners: string[];
}
export interface HallBoard {
  board: number | null;
  players: string[];
  status: "waiting" | "playing" | "disputed" | "tied" | "decided";
  result: string;
  link: {
    [k: string]: string;
  } | null;
}
export interface Names {
  names: string[];
}
export interface Games {
  games: Summary[];
}
export interface Removed {
  revision: string;
}
export interface Settlement {
  action: "put-back" | "accept";
  keys: string[];
}
/**
 * `is_confirmed` says that `saved` is the history's last version of the game.
 *
 * `change` is what the organiser last did to its board. If that `is_closed`, further moves go to
 * a record of their own.
 */
export interface View {
  saved: Saved | null;
  error: string | null;
  loss: Lost | null;
  scorer: ("you" | "other") | null;
  is_confirmed: boolean;
  match: Match | null;
  change: string | null;
  is_closed: boolean;
  known: string;
}
export interface Saved {
  address: string;
  link: {
    [k: string]: string;
  };
  revision: string;
  record: GameRecord;
}
/**
 * All that was written, and nothing that the rules tell. But for `setup`, `boop` reads it.
 */
export interface GameRecord {
  tags: {
    [k: string]: string | undefined;
  };
  setup: PositionScene | null;
  first_number: number;
  preface: string[];
  moves: WrittenMove[];
}
export interface WrittenMove {
  notation: string;
  mark: string | null;
  comments: string[];
  clock: number | null;
  eval: Worth | null;
  variations: Line[];
}
export interface Worth {
  score: number | null;
  win_in: number | null;
}
export interface Line {
  preface: string[];
  moves: WrittenMove[];
}
/**
 * `others` are the results of its other games.
 */
export interface Match {
  best_of: number;
  is_playoff: boolean;
  is_settled: boolean;
  is_pairing: boolean;
  has_board: boolean;
  others: [number, number][];
}
/**
 * The whole game as a phone has it, and the address of what it was made from, if anything.
 *
 * `claim` says whether the phone scores the board if it is free, takes it over, or leaves it.
 */
export interface Submission {
  phone: string;
  ticket?: string;
  id: string;
  address?: string | null;
  record: {
    [k: string]: unknown;
  };
  claim?: "keep" | "take" | "leave";
  remove?: boolean;
}
export interface Receipt {
  saved: Saved | null;
  error: string | null;
  loss: Lost | null;
  scorer: ("you" | "other") | null;
  is_confirmed: boolean;
  match: Match | null;
  change: string | null;
  is_closed: boolean;
  known: string;
  outcome: "saved" | "again" | "refused";
  ticket: string;
}
/**
 * With every legal move by piece and square, so that a program needs no rules.
 */
export interface BoardState {
  file: string;
  game: number;
  revision: string;
  link: {
    [k: string]: string;
  };
  plies: number;
  label: string | null;
  title: string;
  players: Players;
  details: string;
  rules: Rules;
  result: string;
  verdict: string;
  scene: PlyScene | PositionScene | null;
  moves: {
    [k: string]: {
      [k: string]: LegalMove[];
    };
  };
  score: string;
  comments: string[];
}
export interface LegalMove {
  notation: string;
  removals: string[][];
}
export interface Faulty {
  file: string;
  game: number;
  revision: string;
  error: string;
}
export interface Start {
  request: string;
  tags: {
    [k: string]: string | undefined;
  };
}
export interface ChangeAt {
  link: {
    [k: string]: string;
  };
  change: string;
}
/**
 * Each of the `links` comes with its QR code.
 */
export interface Desk {
  event: DeskEvent | null;
  error: string | null;
  links: {
    /**
     * @minItems 2
     * @maxItems 2
     */
    [k: string]: [string, string];
  };
}
/**
 * `seen` goes back with an order that must not be carried out twice, or after another.
 */
export interface DeskEvent {
  settings: Settings;
  about: string;
  players: DeskPlayer[];
  rounds: DeskRound[];
  next: string | null;
  disputes: Dispute[];
  doubts: Doubt[];
  notes: string[];
  winners: string[];
  last_change: string | null;
  seen: string;
}
/**
 * `rounds` are those before the playoff.
 */
export interface Settings {
  name: string;
  date: string;
  system: "swiss" | "round-robin";
  rounds: number;
  best_of: number;
  playoff: number;
  rules: string;
  players: Entrant[];
}
/**
 * `leaves` is the first round that they miss for good. `void` strikes them from the table.
 */
export interface Entrant {
  name: string;
  joins: number;
  sits_out: number[];
  leaves: number | null;
  formerly: string[];
  void: boolean;
}
export interface DeskPlayer {
  name: string;
  plays: boolean;
  has_left: boolean;
  is_struck: boolean;
}
export interface DeskRound {
  title: string;
  matches: DeskMatch[];
}
export interface DeskMatch {
  board: number | null;
  players: string[];
  status: "waiting" | "playing" | "disputed" | "tied" | "decided";
  result: string;
  is_struck: boolean;
  ways: WayOut[];
}
export interface WayOut {
  key: string;
  way:
    | "use-copy"
    | "accept-spelling"
    | "give-up"
    | "set-aside"
    | "put-back"
    | "accept-loss"
    | "take-out";
  label: string;
  question: string;
}
/**
 * Of the `game` with that index, or of the whole match. No sheet gives the `other_rulings`.
 */
export interface Dispute {
  title: string;
  why: string;
  round: number;
  board: number;
  game: number | null;
  sheets: ShownRecord[];
  other_rulings: Ruling[];
}
/**
 * Its `ruling` would agree with it.
 */
export interface ShownRecord {
  place: string;
  verdict: string;
  fault: string | null;
  moves: string[];
  scene: PlyScene | null;
  ruling: Ruling | null;
}
/**
 * `words` are as `Ana won`, and `text` is the result to send.
 */
export interface Ruling {
  words: string;
  text: string;
}
/**
 * `versions` are an original and its copy. `level` are the players level at the cut.
 */
export interface Doubt {
  title: string;
  place: string;
  details: string[];
  stops: boolean;
  versions: ShownRecord[];
  level: string[];
  ways: WayOut[];
}
/**
 * With `players`, it starts the event.
 */
export interface Setup {
  action: "setup";
  players?: string[] | null;
  name: string;
  date: string | null;
  system: string;
  rounds: number | null;
  best_of: number;
  playoff: number;
  rules: string;
}
export interface ReadNames {
  action: "read";
  file: string;
  content: string;
  column?: string | null;
}
export interface OfPlayer {
  action: "add" | "add-now" | "drop" | "rest" | "strike" | "rename";
  name: string;
  new?: string;
}
/**
 * `round` is the latest that the desk saw, so that a repeated request does nothing more.
 */
export interface OfRound {
  action: "pair" | "unpair";
  round: number;
}
/**
 * With `replace`, the first of the two need not be a player yet.
 */
export interface Swap {
  action: "swap" | "replace";
  /**
   * @minItems 2
   * @maxItems 2
   */
  names: [string, string];
  seen: string;
}
export interface Undo {
  action: "undo";
  seen: string;
}
/**
 * Of the whole match, or of one disputed `game`. `players` are as the desk saw them.
 */
export interface Result {
  action: "result";
  round: number;
  board: number;
  players: string[];
  game?: number | null;
  text: string;
}
export interface Settle {
  action: "settle";
  key: string;
  way:
    | "use-copy"
    | "accept-spelling"
    | "give-up"
    | "set-aside"
    | "put-back"
    | "accept-loss"
    | "take-out";
}
/**
 * `seats` say whose game it is, if the record does not.
 */
export interface HandIn {
  action: "hand-in";
  file: string;
  content: string;
  seats?: [number, string, string] | null;
  round?: number | null;
}
export interface Publish {
  action: "publish";
}
/**
 * Of a list of players, there are either `names` or the `columns` to choose among.
 *
 * Of a game that was handed in, there may be `seats` to choose among: round, Orange and Gray.
 */
export interface Done {
  said?: string;
  names?: string[];
  columns?: string[];
  warning?: string | null;
  seats?: [number, string, string][];
}
export interface Download {
  name: string;
  text: string;
}
export interface Access {
  may_write: boolean;
}
export interface Files {
  files: File[];
}
export interface File {
  name: string;
  data: string;
}
export interface Opened {
  games: GivenGame[];
  problems: Problems;
}
/**
 * `id` is a digest of the canonical `text`. `file` and `number` say where it stands.
 *
 * `explored` is None until the games around it have been counted.
 */
export interface GivenGame {
  id: string;
  text: string;
  record: TerseRecord;
  file: string | null;
  number: number | null;
  explored: Explored | null;
}
export interface TerseRecord {
  tags: {
    [k: string]: string | undefined;
  };
  setup: PositionScene | null;
  first_number: number;
  preface: string[];
  moves: (TerseMove | string)[];
}
export interface TerseMove {
  notation: string;
  mark: string | null;
  comments: string[];
  clock: number | null;
  eval: Worth | null;
  variations: TerseLine[];
}
/**
 * A move without notes is just its notation.
 */
export interface TerseLine {
  preface: string[];
  moves: (TerseMove | string)[];
}
/**
 * How the explorer is to take a record. One that repeats another, say, does not count.
 */
export interface Explored {
  counts: boolean;
  orange: string;
  gray: string;
  result: string;
}
export interface Problems {
  shown: Problem[];
  errors: number;
  warnings: number;
}
export interface Problem {
  severity: "error" | "warning";
  game: number | null;
  headline: string;
  excerpt: string;
  offset: number;
  width: number;
  message: string;
  hint: string | null;
  scene: PositionScene | null;
}
export interface GameText {
  text: string;
}
export interface Count {
  games: Explored[];
}
export interface Conversion {
  text: string;
  to: "json" | "xlsx" | "csv" | "html";
}
export interface ChangedFile {
  name: string;
  data: string;
  games: ChangedText[];
}
export interface ChangedText {
  text: string;
  file?: string | null;
  id?: string;
  number?: number | null;
}
/**
 * Without a depth, it takes a second.
 */
export interface Search {
  text: string;
  depth?: number | null;
  count?: number;
}
export interface BestLines {
  position: string;
  depth: number;
  nodes: number;
  lines: BestLine[];
}
export interface BestLine {
  moves: string[];
  eval: Worth;
  chance: number;
}
export interface Reviewed {
  record: GameRecord;
}
export interface Puzzles {
  games: GivenGame[];
}
export interface Pair {
  a: File;
  b: File;
}
/**
 * `may_repair` says that a game's moves differ.
 */
export interface Compared {
  games: Difference[];
  summary: string;
  may_repair: boolean;
}
export interface Difference {
  headline: string;
  introduction: string[];
  beds: [string, PositionScene][];
  details: string[];
}
export interface Faulty1 {
  files: File[];
  other?: File | null;
}
/**
 * `left` counts the faulty games that were not searched.
 */
export interface Repairs {
  games: Slips[];
  left: number;
}
export interface Slips {
  headline: string;
  candidates: Repaired[];
  caveats: string[];
}
export interface Repaired {
  edits: string[];
  share: string | null;
  record: GameRecord;
}
/**
 * Without `as_season`, there is just one.
 */
export interface Events {
  events: File[];
  as_season: boolean;
}
export interface Website {
  files: {
    [k: string]: string;
  };
}
export interface Changes {
  place: string;
  games: ChangedText[];
}
export interface AfterSaving {
  games: GivenGame[];
  problems: Problems;
  files: GivenFile[];
  refusals: (string | null)[];
}
/**
 * A file that is open, in base 64. Its games name it by its `key`.
 */
export interface GivenFile {
  key: string;
  name: string;
  data: string;
}
/**
 * What a server adds. The browser keeps the reader's changes under `place`.
 */
export interface StudySetting {
  place: string | null;
  files: GivenFile[];
  problems: Problems;
  opens: number;
  saves: boolean;
  has_engine: boolean;
  is_linkable: boolean;
  title: string | null;
  log_odds: {
    [k: string]: number;
  };
}
export interface Refusal {
  error: string;
}
