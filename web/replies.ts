// The data that Python sends and receives.

export type Color = "orange" | "gray";

export type Kind = "kitten" | "cat";

export type Piece = `${Color}-${Kind}`;

export type Square = string;

export type Players = Record<Color, string>;

export type Rules = "instant-win" | "own-turn" | "instant-graduation" | "kittens";

export interface Position {
  pieces: Record<Square, Piece>;
  pools: Record<Color, [kittens: number, cats: number]>;
  turn: Color | null;
  winning: Square[];
  winner?: Color;
}

export interface Played {
  notation: string;
  placed: [Square, Piece];
  boops: [origin: Square, target: Square | null, piece: Piece][];
  removed: Square[];
}

type Without<Fields> = { [Name in keyof Fields]?: undefined };

export type PlyScene = Position & Played;

export type Scene = PlyScene | (Position & Without<Played>);

export interface GameScene {
  title: string;
  players: Players;
  details: string;
  rules: string;
  result: string;
  verdict: string;
}

export type Tags = Record<string, string | undefined>;

export interface WrittenMove {
  notation: string;
  mark: string | null;
  comments: string[];
  clock: number | null;
  eval: { score: number | null; win_in: number | null } | null;
  variations: Line[];
}

export interface Line {
  preface: string[];
  moves: WrittenMove[];
}

export interface GameRecord extends Line {
  tags: Tags;
  setup: Position | null;
  first_number: number;
}

export interface TerseLine {
  preface: string[];
  /** A move without notes is just its notation. */
  moves: (string | (Omit<WrittenMove, "variations"> & { variations: TerseLine[] }))[];
}

/** `id` is a digest of `text`, which is canonical. `file` and `number` say where a server saves it. */
export interface GivenGame {
  id: string;
  text: string;
  file: string | null;
  number: number | null;
  record: Omit<GameRecord, keyof Line> & TerseLine;
}

export type Opened = { games: GivenGame[]; problems: Problems };

export type Problems = { shown: Problem[]; errors: number; warnings: number };

export type BestLine = { moves: string[]; eval: NonNullable<WrittenMove["eval"]> };

export interface Problem {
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
export interface StudySetting {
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

export interface Summary extends GameScene {
  file: string;
  game: number;
  revision: string;
  link: Link;
  plies: number;
  label: string | null;
  scene: Scene | null;
}

export type Link = Record<string, string>;

export interface Hall {
  playing: Summary[];
  finished: Summary[] | null;
  problems: string[];
  lost: { title: string; details: string; link: Link }[];
  revision: string;
  event: Round | null;
  results: string;
  table: string;
}

export type Score = [orange: number, gray: number];

export type Status = "waiting" | "playing" | "disputed" | "tied" | "decided";

/** `others` are the results of its other games. */
export interface Match {
  best_of: number;
  is_playoff: boolean;
  is_settled: boolean;
  is_pairing: boolean;
  others: Score[];
}

export interface Seating {
  board: number | null;
  players: string[];
  status: Status;
  result: string;
}

export interface Round {
  name: string;
  title: string | null;
  boards: (Seating & { link: Link | null })[];
  byes: string[];
  winners: string[];
}

export interface Dispute {
  game: number | null;
  sheets: { file: string; verdict: string; moves: string[]; scene: Scene | null }[];
}

export type DeskMatch = Seating & { disputes: Dispute[] };

export interface DeskEvent {
  settings: {
    name: string;
    date: string;
    system: string;
    rounds: number;
    best_of: number;
    playoff: number;
    rules: string;
  };
  about: string;
  players: { name: string; plays: boolean; has_left: boolean }[];
  rounds: { title: string; matches: DeskMatch[] }[];
  next: string | null;
  obstacles: string[];
  notes: string[];
  winners: string[];
}

export interface Desk {
  event: DeskEvent | null;
  error: string | null;
  links: Record<string, [link: string, picture: string]>;
}

export interface Saved {
  address: string;
  link: Link;
  revision: string;
  record: GameRecord;
}

/** `lost` is what was confirmed, if the file no longer has it. `by_scorer` says that the server wrote `saved`. */
export interface View {
  saved: Saved | null;
  error: string | null;
  lost: Saved | null;
  scorer: "you" | "other" | null;
  by_scorer: boolean;
  match: Match | null;
  known: string;
}

export interface Receipt extends View {
  outcome: "saved" | "again" | "refused";
  ticket: string;
}

export interface Failure {
  error: string;
}

export type Claim = "keep" | "take" | "leave";

/** A whole game, as a phone wants it stored. */
export interface Submission {
  request: string;
  record: GameRecord;
  claim: Claim;
  remove: boolean;
  id: string;
  address?: string;
  instead_of?: string;
  phone: string;
  ticket: string;
}

export type Order =
  | { action: "read"; file: string; content: string }
  | {
      action: "setup";
      players: string[] | null;
      name: string | null;
      date: string | null;
      system: string | null;
      rules: string | null;
      rounds: number | null;
      best_of: number | null;
      playoff: number | null;
    }
  | { action: "add" | "rest" | "drop"; name: string }
  | { action: "rename"; name: string; new: string }
  | { action: "pair" | "undo"; round: number }
  | { action: "swap"; round: number; names: string[] }
  | { action: "result"; round: number; board: number | null; game?: number; text: string }
  | { action: "publish" };
