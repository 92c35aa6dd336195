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
    reply: GameSummaries;
  };
  removed: {
    request: null;
    reply: GameSummaries;
  };
  bringBack: {
    request: Removed;
    reply: GameSummaries;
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
    reply: BoardState | FaultyGame | null;
  };
  choice: {
    request: {
      [k: string]: string;
    };
    reply: PlyScene;
  };
  start: {
    request: Start;
    reply: BoardState | FaultyGame;
  };
  change: {
    request: ChangeAt;
    reply: BoardState | FaultyGame;
  };
  desk: {
    request: null;
    reply: Desk;
  };
  order: {
    request:
      | Setup
      | ReadNames
      | OfPlayer
      | OfRound
      | Swap
      | Undo
      | EnterResult
      | Settle
      | HandIn
      | Publish;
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
  move: {
    request: Challenge;
    reply: Chosen;
  };
  review: {
    request: GameText;
    reply: Reviewed;
  };
  compare: {
    request: Pair;
    reply: Compared;
  };
  repairs: {
    request: Faulty;
    reply: Repairs;
  };
  website: {
    request: PackedEvents;
    reply: Website;
  };
  zippedWebsite: {
    request: PackedEvents;
    reply: Uint8Array;
  };
  save: {
    request: Changes;
    reply: AfterSaving;
  };
}
/**
 * The marks of the hall that a page already has, from the last reply.
 */
export interface Known {
  revision?: string;
  results?: string;
}
/**
 * The whole folder. `finished` is null if the page already knows these `results`.
 */
export interface Hall {
  playing: Summary[];
  finished: Summary[] | null;
  problems: string[];
  lost: ShownLoss[];
  event: HallRound | null;
  revision: string;
  results: string;
  table: string;
}
/**
 * A game as the hall lists it. One that `is_closed` can be changed only by the desk.
 */
export interface Summary {
  file: string;
  game: number;
  revision: string;
  is_closed: boolean;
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
  clocks: number[] | null;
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
 * What a save from elsewhere took back. Of one game, it has the two `versions`.
 *
 * One that `is_desks` is not a scorer's to settle.
 */
export interface ShownLoss {
  key: string;
  title: string;
  details: string;
  what: string;
  versions: ShownRecord[];
  is_desks: boolean;
}
/**
 * One record or version of a game, to be set beside another. A faulty one has its `fault`.
 */
export interface ShownRecord {
  heading: string;
  place: string;
  verdict: string;
  fault: string | null;
  moves: string[];
  scene: PlyScene | null;
}
export interface HallRound {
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
export interface GameSummaries {
  games: Summary[];
}
export interface Removed {
  revision: string;
}
/**
 * A scorer's choice, for some losses, of the confirmed versions or of the files'.
 */
export interface Settlement {
  action: "put-back" | "accept";
  keys: string[];
}
/**
 * A game as the server has it. It `is_confirmed` if that is the history's last version.
 *
 * In an event, `closed` is why only the desk can change it, `request` is how its last request
 * stands, and `change` is what the organiser last did to its board.
 */
export interface View {
  saved: Saved | null;
  error: string | null;
  loss: ShownLoss | null;
  scorer: ("you" | "other") | null;
  is_confirmed: boolean;
  match: MatchSoFar | null;
  closed: string | null;
  request: ("open" | "granted" | "declined") | null;
  change: string | null;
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
 * What a phone needs to know of a game's match. `others` are its other games' results.
 */
export interface MatchSoFar {
  best_of: number;
  is_playoff: boolean;
  is_settled: boolean;
  is_pairing: boolean;
  is_past: boolean;
  others: [number, number][];
}
/**
 * The whole game as a phone has it, and the address of what it was made from, if anything.
 *
 * `claim` says whether the phone scores the board if it is free, takes it over, or leaves it.
 * A game that `is_unchanged` on the phone is sent only for its claim.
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
  is_unchanged?: boolean;
}
/**
 * The answer to a submission. With `for_desk`, which says why, it has become a request.
 */
export interface Receipt {
  saved: Saved | null;
  error: string | null;
  loss: ShownLoss | null;
  scorer: ("you" | "other") | null;
  is_confirmed: boolean;
  match: MatchSoFar | null;
  closed: string | null;
  request: ("open" | "granted" | "declined") | null;
  change: string | null;
  known: string;
  outcome: "saved" | "again" | "refused";
  for_desk: string | null;
  ticket: string;
}
/**
 * A game with every legal move by piece and square, so that a program needs no rules.
 */
export interface BoardState {
  file: string;
  game: number;
  revision: string;
  is_closed: boolean;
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
  clocks: number[] | null;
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
export interface FaultyGame {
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
 * All that the desk shows. Each of the `links` comes with its QR code.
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
 * How an event stands. `seen` goes back with an order that must not follow any other.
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
  time_control: string | null;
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
  would_lose_bye: boolean;
}
export interface DeskRound {
  title: string;
  matches: DeskMatch[];
}
/**
 * A board at the desk. Its `ways` take out games that were handed in.
 */
export interface DeskMatch {
  board: number | null;
  players: string[];
  status: "waiting" | "playing" | "disputed" | "tied" | "decided";
  result: string;
  is_struck: boolean;
  has_desks_result: boolean;
  has_moves: boolean;
  ways: WayOut[];
}
/**
 * A button that settles something, after asking its `question`.
 */
export interface WayOut {
  key: string;
  way:
    | "use-copy"
    | "accept-spelling"
    | "give-up"
    | "set-aside"
    | "put-back"
    | "accept-loss"
    | "grant"
    | "decline"
    | "take-out";
  label: string;
  question: string;
}
/**
 * Records that disagree on one `game` of a match, given by its index, or on the whole match.
 *
 * `other_rulings` are the results that none of the sheets gives.
 */
export interface Dispute {
  title: string;
  why: string;
  round: number;
  board: number;
  game: number | null;
  sheets: DisputedRecord[];
  other_rulings: Ruling[];
}
/**
 * One side of a dispute, with the `ruling` that agrees with it.
 */
export interface DisputedRecord {
  heading: string;
  place: string;
  verdict: string;
  fault: string | null;
  moves: string[];
  scene: PlyScene | null;
  ruling: Ruling | null;
}
/**
 * A way to end a dispute: its `words`, as in `Ana won`, and the result to send as `text`.
 */
export interface Ruling {
  words: string;
  text: string;
}
/**
 * Something to settle that is no dispute.
 *
 * If its `versions` are sound, its first `ways` each take one. `level` are the players who
 * are level at the cut for the playoff.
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
 * The order to change the settings or, with `players`, to start the event.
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
  time_control?: string | null;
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
 * An order on the latest `round` that the desk saw, so that a repeated one does no more.
 */
export interface OfRound {
  action: "pair" | "unpair";
  round: number;
}
/**
 * The order to swap two seats. With `replace`, the first name need not be a player's yet.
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
 * The result of a match, or of one disputed `game`. `players` are as the desk saw them.
 */
export interface EnterResult {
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
    | "grant"
    | "decline"
    | "take-out";
}
/**
 * A player's file of games. `seats` say whose game it is, if the record does not.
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
 * What came of an order. A list of players gives `names`, or `columns` to choose among.
 */
export interface Done {
  said?: string;
  names?: string[];
  columns?: string[];
  warning?: string | null;
  whose?: Whose;
}
/**
 * A game that was handed in, with the boards that it may be of: round, Orange and Gray.
 *
 * Unless it `is_seated`, either player of a board may have been its Orange.
 */
export interface Whose {
  game: ShownRecord;
  winner: Color | null;
  boards: [number, string, string][];
  is_seated: boolean;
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
  subject: string;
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
 * A request for the best lines. Without a depth, the search takes one second.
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
/**
 * A request for the computer's move at the end of a game.
 */
export interface Challenge {
  text: string;
  level: number;
  seed: number;
}
export interface Chosen {
  move: string;
}
export interface Reviewed {
  record: GameRecord;
}
export interface Pair {
  a: File;
  b: File;
}
/**
 * The differences between two files. `may_repair` says that some game's sheets disagree.
 */
export interface Compared {
  games: Difference[];
  summary: string;
  may_repair: boolean;
}
/**
 * Where two sheets part: the bed until then, and what each has next.
 */
export interface Difference {
  headline: string;
  scene: PositionScene | null;
  moves: SheetsMove[];
  details: string[];
}
export interface SheetsMove {
  caption: string;
  square: string | null;
  piece: ("orange-kitten" | "orange-cat" | "gray-kitten" | "gray-cat") | null;
}
export interface Faulty {
  files: File[];
  other?: File | null;
}
/**
 * The repairs found for faulty games. `left` counts the games that were not searched.
 */
export interface Repairs {
  games: Slips[];
  left: number;
}
/**
 * The games that game `number` of the `file` at this index may stand for.
 *
 * A change with this `id` and `number` puts one of them in its place.
 */
export interface Slips {
  file: number;
  id: string;
  number: number;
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
 * This asks for the website of one zipped event, or with `as_season` of a season of them.
 *
 * `title` is the club's name.
 */
export interface PackedEvents {
  events: File[];
  as_season: boolean;
  title?: string;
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
