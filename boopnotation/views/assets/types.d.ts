// For the type check only: no page includes this file.

// What every page draws.

type Color = "orange" | "gray";
type Kind = "kitten" | "cat";
type Piece = `${Color}-${Kind}`;
type Square = string;
type Players = Record<Color, string>;

interface Position {
  pieces: Record<Square, Piece>;
  pools: Record<Color, [kittens: number, cats: number]>;
  turn: Color | null;
  winning: Square[];
  winner?: Color;
}

interface Played {
  notation: string;
  placed: [Square, Piece];
  boops: [origin: Square, target: Square | null, piece: Piece][];
  removed: Square[];
}

type Arrow = { to: Square; piece: Piece; from?: Square; label?: string };
type Without<Fields> = { [Name in keyof Fields]?: undefined };
type PlyScene = Position & Played;
type Scene = PlyScene | (Position & Without<Played>);

interface GameScene {
  title: string;
  players: Players;
  details: string;
  rules: string;
  result: string;
  verdict: string;
}

// What the rules module gives, and what the pages keep.

type Rules = "instant-win" | "own-turn" | "instant-graduation" | "kittens";
type Turn = PlyScene & { groups: Square[][] };
type Tags = Record<string, string | undefined>;
type Ending = { Result?: string; Termination?: string; MatchScore?: string };

interface WrittenMove {
  notation: string;
  mark: string | null;
  comments: string[];
  clock: number | null;
  eval: { score: number | null; win_in: number | null } | null;
  variations: Line[];
}

interface Line {
  preface: string[];
  moves: WrittenMove[];
}

interface GameRecord extends Line {
  tags: Tags;
  setup: Position | null;
  first_number: number;
}

type Claim = "keep" | "take" | "leave";
type Sent = { request: string; record: GameRecord; claim: Claim; remove: boolean };
type Remark = { count: number; move: string; text: string };
type Trouble = { kind: "parted" | "taken" | "overwritten"; saved: Saved } | { kind: "missing" } | { kind: "broken"; error: string };
type Mode = "playing" | "over" | "choosing" | "selected" | "drafting" | "placing" | "watching" | "beside" | "looking";

/** One game on this phone. `record` is as it was tapped, and `base` is what the server confirmed. */
interface Sheet {
  key: string;
  id: string;
  folder: string;
  record: GameRecord;
  base: Saved | null;
  /** Sent again and again until it is answered. */
  sent?: Sent;
  claim?: Claim;
  isScorer: boolean;
  isRemoving?: boolean;
  insteadOf?: string;
  /** Counts what was taken in from the server, to tell an answer that is out of date. */
  answers: number;
  known?: string;
  scorer?: View["scorer"];
  lost?: GameRecord;
  trouble?: Trouble;
  refusal?: string;
  redo: { moves: WrittenMove[]; comments: string[]; ending: Ending | null }[];
  draft?: { from: GameRecord; record: GameRecord; selected: number };
  match?: Match;
  /** The comments that were typed here, and the tags' values that were typed over. */
  entered?: string[];
  replaced?: Tags;
  remark?: Remark;
  turns: number;
  touched: number;
}

interface Kept {
  phone: string;
  [name: `key ${string}`]: string;
  [name: `desk ${string}`]: string;
  [name: `usual ${string}`]: Tags;
  [name: `sheet ${string}`]: Sheet;
  [name: `changes ${string}`]: Change[];
  [name: `opened ${string}`]: Opened;
  [name: `saved ${string}`]: SavedGame[];
  [name: `solved ${string}`]: string[];
}

// What the study board is given, and holds.

interface TerseLine {
  preface: string[];
  /** A move without notes is just its notation. */
  moves: (string | (Omit<WrittenMove, "variations"> & { variations: TerseLine[] }))[];
}

/** `id` is a digest of `text`, which is canonical. `file` and `number` say where a server saves it. */
interface GivenGame {
  id: string;
  text: string;
  file: string | null;
  number: number | null;
  record: Omit<GameRecord, keyof Line> & TerseLine;
}

type Original = Omit<GivenGame, "record"> & { record: GameRecord };
type StudyGame = { id: string; file: string | null; original: Original | null; changed: GameRecord | null };
type Change = { at: number; id: string; file: string | null; record: GameRecord };
type SavedGame = Change & { savedAs: string };
type Opened = { games: GivenGame[]; problems: Problems };
type Problems = { shown: Problem[]; errors: number; warnings: number };
type BestLine = { moves: string[]; eval: NonNullable<WrittenMove["eval"]> };

interface Problem {
  severity: "error" | "warning";
  headline: string;
  excerpt: string;
  offset: number;
  width: number;
  message: string;
  hint: string | null;
  scene: Scene | null;
}

/** Only a page with a server has a `place`. `opens` is the most bytes that it takes. */
interface StudySetting {
  title: string | null;
  name: string | null;
  place: string | null;
  log_odds: Record<Rules, number>;
  problems: Problems;
  opens: number;
  saves: boolean;
  has_engine: boolean;
  is_linkable: boolean;
}

interface StudyAnswers {
  read: Opened;
  write: Blob;
  save: Opened & { refusals: (string | null)[] };
  lines: { lines: BestLine[] };
  review: { record: GameRecord };
}

/** The main line is line 0. A variation's steps know the move that it `replaces`. */
interface Placed {
  line: Line;
  lineNumber: number;
  index: number;
  ply: number;
  children: MoveStep[];
  replaces?: MoveStep;
}

type MoveStep = Placed & { position: Turn; move: WrittenMove; parent: Step };
type Step = MoveStep | (Placed & { position: Scene; move?: undefined; parent?: undefined });

/** A puzzle has no mistakes. `step` is where a move is asked for. */
interface Practice {
  step: Step;
  mistakes: MoveStep[];
  at: number;
  found: number;
  said: string;
  tried?: { turn: Turn; from: Position };
  isSolved?: boolean;
  isShown?: boolean;
  wasHelped?: boolean;
}

// What the server answers.

interface Summary extends GameScene {
  file: string;
  game: number;
  revision: string;
  link: Link;
  plies: number;
  label: string | null;
  scene: Scene | null;
}

type Link = Record<string, string>;

interface Hall {
  playing: Summary[];
  finished: Summary[] | null;
  problems: string[];
  lost: { title: string; details: string; link: Link }[];
  revision: string;
  event: Round | null;
  results: string;
  table: string;
}

type Score = [orange: number, gray: number];
type Status = "waiting" | "playing" | "disputed" | "tied" | "decided";

/** `others` are the results of its other games. */
interface Match {
  best_of: number;
  is_playoff: boolean;
  is_settled: boolean;
  is_pairing: boolean;
  others: Score[];
}

interface Seating {
  board: number | null;
  players: string[];
  status: Status;
  result: string;
}

interface Round {
  name: string;
  title: string | null;
  boards: (Seating & { link: Link | null })[];
  byes: string[];
  winners: string[];
}

interface Dispute {
  game: number | null;
  sheets: { file: string; verdict: string; moves: string[]; scene: Scene | null }[];
}

type DeskView = "desk" | "settings" | "screen";
type DeskMatch = Seating & { disputes: Dispute[] };

interface DeskEvent {
  settings: { name: string; date: string; system: string; rounds: number; best_of: number; playoff: number; rules: string };
  about: string;
  players: { name: string; plays: boolean; has_left: boolean }[];
  rounds: { title: string; matches: DeskMatch[] }[];
  next: string | null;
  obstacles: string[];
  notes: string[];
  winners: string[];
}

interface Desk {
  event: DeskEvent | null;
  error: string | null;
  links: Record<string, [link: string, picture: string]>;
}

interface Saved {
  address: string;
  link: Link;
  revision: string;
  record: GameRecord;
}

/** `lost` is what was confirmed, if the file no longer has it. `by_scorer` says that the server wrote `saved`. */
interface View {
  saved: Saved | null;
  error: string | null;
  lost: Saved | null;
  scorer: "you" | "other" | null;
  by_scorer: boolean;
  match: Match | null;
  known: string;
}

interface Receipt extends View {
  outcome: "saved" | "again" | "refused";
  ticket: string;
}

interface Failure {
  error: string;
}

/** The body is null if the page already knows all of it. */
type Route =
  | { url: "/api/access"; body: { may_write: boolean } }
  | { url: `/api/hall?revision=${string}`; body: Hall | null }
  | { url: "/api/game"; body: Receipt }
  | { url: `/api/game?${string}`; body: View }
  | { url: `/api/game?${string}&known=${string}`; body: View | null }
  | { url: "/api/desk?"; body: Desk }
  | { url: "/api/desk"; body: { said?: string; names?: string[] } }
  | { url: "/api/names"; body: { names: string[] } }
  | { url: "/api/removed" | `/api/twins?${string}`; body: { games: Summary[] } };

type BodyAt<Url, One = Route> = One extends Route ? (Url extends One["url"] ? One["body"] : never) : never;
type Answer<Url> = { ok: true; status: number; body: BodyAt<Url> } | { ok: false; status: number; body: Failure };

// The page's elements.

type ElementOf<Tag extends keyof ElementTagNameMap> = ElementTagNameMap[Tag];

/** The check adds every id in the page's template. */
interface Ids {}

interface Document {
  getElementById<Id extends keyof Ids>(id: Id): Ids[Id];
}
