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
    request: KnownRevisions;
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
    request: BringBackRequest;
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
    request: StartRequest;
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
      | SetupOrder
      | ReadNames
      | PlayerOrder
      | RoundOrder
      | Swap
      | Undo
      | EnterResult
      | Settle
      | HandIn
      | Publish;
    reply: OrderReply;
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
    request: SentFiles;
    reply: Opened;
  };
  count: {
    request: TextRequest;
    reply: ExplorerCounts;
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
    request: LinesRequest;
    reply: BestLines;
  };
  move: {
    request: MoveRequest;
    reply: ChosenMove;
  };
  review: {
    request: TextRequest;
    reply: Reviewed;
  };
  compare: {
    request: CompareRequest;
    reply: CompareReply;
  };
  repairs: {
    request: RepairRequest;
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
    request: SaveRequest;
    reply: AfterSaving;
  };
}
/**
 * The `revision` and `results` of the last hall reply that a page got, to skip resending.
 */
export interface KnownRevisions {
  revision?: string;
  results?: string;
}
/**
 * All that the hall page shows: the folder's games, problems and current round.
 *
 * `finished` is null if the request says that the page already has this version of the `results`.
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
 * A game as the hall page lists it. If `is_closed`, only the organiser's desk may change it.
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
 * A move and the position after it, as a page draws them.
 *
 * Each of the `boops` is a piece's square, its new square unless it falls off, and the piece.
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
 * Each player's pieces off the bed, as a number of kittens and a number of cats.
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
 * A report that an outside save or deletion undid confirmed work, for display on a page.
 *
 * If it concerns one game, `versions` has the confirmed version and the file's. If `is_desks`,
 * only the organiser's desk may settle it.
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
 * One version of a game, for display beside another. `fault` is its error, if it has one.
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
export interface BringBackRequest {
  revision: string;
}
/**
 * A scorer's choice for these losses: restore the confirmed versions, or keep the files'.
 */
export interface Settlement {
  action: "put-back" | "accept";
  keys: string[];
}
/**
 * A game as the server has it, with all that the scoring page needs to know about it.
 *
 * `is_confirmed` says that the game is the history's latest version. In an event, `closed` is why
 * only the desk may change the game, `request` is the state of this phone's last request to the
 * desk, and `change` is what the organiser last did to the board. `known` is a digest of the view,
 * which the phone sends back to avoid getting the same view again.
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
 * A game's tags, moves and notes, without anything that follows from the rules.
 *
 * Apart from `setup`, this is JSON that `boop` can read.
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
 * The state of a game's match, for a phone. `others` are the other games' results.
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
 * A phone's request to save its whole copy of a game.
 *
 * `address` names the saved version that the copy was made from, if any. A `claim` of `keep` makes
 * the phone the game's scorer unless another phone is, `take` does so regardless, and `leave`
 * changes no scorer. With `is_unchanged`, the game is sent only for its claim.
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
 * The reply to a phone's submission of a game.
 *
 * If `for_desk` is set, the change was passed to the organiser's desk as a request, for that
 * reason.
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
export interface StartRequest {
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
 * Everything that the organiser's desk shows. Each of `links` is a URL and its QR code.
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
 * The state of an event, as the organiser's desk shows it.
 *
 * The page sends `seen` back with a swap or an undo, which is refused if the organiser has made
 * another change since.
 */
export interface DeskEvent {
  settings: Settings;
  about: string;
  players: DeskPlayer[];
  rounds: DeskRound[];
  next: string | null;
  disputes: Dispute[];
  doubts: DeskProblem[];
  notes: string[];
  winners: string[];
  last_change: string | null;
  seen: string;
}
/**
 * An event's settings and players, from `event.toml`. `rounds` excludes the playoff.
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
 * A player in an event's list of players, with the rounds that the player takes part in.
 *
 * `leaves` is the first round missed after withdrawing. `void` strikes the player from the table,
 * so that the player's matches count for nobody.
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
 * A board as the organiser's desk shows it. `ways` are buttons to remove handed-in games.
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
 * A button on the desk that resolves a problem, once the organiser confirms its `question`.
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
 * One of the records in a dispute, with the `ruling` that would uphold it.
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
 * A result that would end a dispute: `words` such as `Ana won`, and the `text` to send.
 */
export interface Ruling {
  words: string;
  text: string;
}
/**
 * A problem for the organiser to resolve, other than records that dispute a result.
 *
 * If its `versions` of a game are valid, each of the first `ways` chooses one of them. `level`
 * names the players who are tied at the cut for the playoff.
 */
export interface DeskProblem {
  title: string;
  place: string;
  details: string[];
  stops: boolean;
  versions: ShownRecord[];
  level: string[];
  ways: WayOut[];
}
/**
 * An order to change the event's settings or, with `players`, to start the event.
 */
export interface SetupOrder {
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
/**
 * An order to read players' names from an uploaded file, whose `content` is base64.
 */
export interface ReadNames {
  action: "read";
  file: string;
  content: string;
  column?: string | null;
}
export interface PlayerOrder {
  action: "add" | "add-now" | "drop" | "rest" | "strike" | "rename";
  name: string;
  new?: string;
}
/**
 * An order to pair the next round, or to take back the latest one.
 *
 * `round` is the latest round that the desk page showed, so that a repeated order is refused.
 */
export interface RoundOrder {
  action: "pair" | "unpair";
  round: number;
}
/**
 * An order to swap two players' seats.
 *
 * With the action `replace`, the first player must have no seat, and is added to the event if new.
 * `seen` is the `DeskEvent.seen` that the page last got.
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
 * An order to set the result of a match, or of one disputed `game` in it.
 *
 * `players` are the board's players as the desk page showed them.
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
 * An order to add the games in a player's file to the event.
 *
 * `seats` gives the round, Orange and Gray, for a record that does not say whose game it is.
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
 * The reply to an order from the desk. `said` is a message for the organiser.
 *
 * Reading a list of players gives `names`, or else `columns` for the organiser to choose among.
 */
export interface OrderReply {
  said?: string;
  names?: string[];
  columns?: string[];
  warning?: string | null;
  whose?: Whose;
}
/**
 * A handed-in game whose board is unclear, with the boards that it may belong to.
 *
 * Each board is its round, Orange and Gray. Unless `is_seated`, either player of a board may have
 * played Orange in the game.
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
export interface SentFiles {
  files: SentFile[];
}
export interface SentFile {
  name: string;
  data: string;
}
export interface Opened {
  games: GivenGame[];
  problems: Problems;
}
/**
 * A game as the study board receives it, with the `file` and `number` that it came from.
 *
 * `id` is a digest of the canonical `text`. `explored` is None until the game has been counted
 * together with the other games.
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
 * A line of moves in which a move without notes is just its notation, as a string.
 */
export interface TerseLine {
  preface: string[];
  moves: (TerseMove | string)[];
}
/**
 * Whether the opening explorer counts a record, and with which players and result.
 *
 * A record that repeats another, for example, does not count.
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
export interface TextRequest {
  text: string;
}
export interface ExplorerCounts {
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
export interface LinesRequest {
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
export interface MoveRequest {
  text: string;
  level: number;
  seed: number;
}
export interface ChosenMove {
  move: string;
}
export interface Reviewed {
  record: GameRecord;
}
export interface CompareRequest {
  a: SentFile;
  b: SentFile;
}
/**
 * The differences between two files. `may_repair` says that some game's sheets disagree.
 */
export interface CompareReply {
  games: Difference[];
  summary: string;
  may_repair: boolean;
}
/**
 * How two score sheets differ: the position where they diverge, and each one's next move.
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
/**
 * A request to find repairs for the faulty games in some files.
 */
export interface RepairRequest {
  files: SentFile[];
  other?: SentFile | null;
}
/**
 * The repairs found for faulty games. `left` counts the games that were not searched.
 */
export interface Repairs {
  games: Slips[];
  left: number;
}
/**
 * The possible repairs of one faulty game: game `number` in the file at index `file`.
 *
 * To replace the faulty game, a page saves a candidate as a change with this `id` and `number`.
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
 * A request for the website of one zipped event or, with `as_season`, of several.
 *
 * `title` is the club's name.
 */
export interface PackedEvents {
  events: SentFile[];
  as_season: boolean;
  title?: string;
}
export interface Website {
  files: {
    [k: string]: string;
  };
}
export interface SaveRequest {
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
 * A file that is open on the study board, with its bytes in base 64.
 *
 * The file's games refer to it by its `key`.
 */
export interface GivenFile {
  key: string;
  name: string;
  data: string;
}
/**
 * The options of a study board's page, most of which only a server sets.
 *
 * The browser stores the reader's changes under the key `place`.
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
