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
}

interface Played {
  notation: string;
  placed: [Square, Piece];
  boops: [origin: Square, target: Square | null, piece: Piece][];
  removed: Square[];
  words: string;
}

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

// What the viewer is given.

interface Game extends GameScene {
  start: Position & Without<Played> & Without<Notes> & Links;
  tags: [name: string, value: string][];
  lines: { preface: string[]; moves: Move[] }[];
}

type Notes = { label: string; mark: string | null; clock: string | null; variations: number[] } & (
  | Evaluated
  | Without<Evaluated>
);
type Evaluated = { evaluation: string; lead: number };

/** Filled in by the viewer when it opens a game, except for a move's comments. */
interface Links {
  ply: number;
  line: number;
  comments: string[];
  previous?: Step;
  next?: Move;
  link?: HTMLAnchorElement;
}

type Move = PlyScene & Notes & Links;
type Step = Game["start"] | Move;

// What the server answers.

interface Summary extends GameScene {
  file: string;
  game: number;
  revision: string;
  plies: number;
  label: string | null;
  scene: Scene | null;
}

interface Hall {
  playing: Summary[];
  finished: Summary[];
  problems: string[];
  revision: string;
}

interface LegalMove {
  notation: string;
  removals: Square[][];
}

interface Board extends Summary {
  scene: Scene;
  moves: Partial<Record<Kind, Partial<Record<Square, LegalMove[]>>>>;
  score: string;
  comments: string[];
  error?: undefined;
}

/** A refusal or, with a revision, a game that cannot be read. */
interface Failure {
  error: string;
  revision?: string;
  plies?: undefined;
}

type Action = "move" | "undo" | "comment" | "finish";

/** The body is null if the revision asked about is still the current one. */
type Route =
  | { url: "/api/access"; body: { may_write: boolean } }
  | { url: "/api/hall"; body: Board }
  | { url: `/api/hall?revision=${string}`; body: Hall | null }
  | { url: `/api/board?${string}`; body: Board | Failure }
  | { url: `/api/board?${string}revision=${string}`; body: Board | Failure | null }
  | { url: `/api/choice?${string}`; body: PlyScene };

type BodyAt<Url, One = Route> = One extends Route ? (Url extends One["url"] ? One["body"] : never) : never;
type Answer<Url> = { ok: true; status: number; body: BodyAt<Url> } | { ok: false; status: number; body: Failure };

// The page's elements.

type ElementOf<Tag extends keyof ElementTagNameMap> = ElementTagNameMap[Tag];

/** The check adds every id in the page's template to those that scripts make. */
interface Ids {
  cursor: SVGLineElement;
}

interface Document {
  getElementById<Id extends keyof Ids>(id: Id): Ids[Id];
}
