// The jobs of web/engine: what each takes, and what it gives.

export interface Point { x: number; y: number }
export interface Rect extends Point { width: number; height: number }
/** Floors count from 1; 0 is none. */
export interface Key { seed: number; tick: number; floor: number }
export type Bytes = Uint8Array<ArrayBuffer>;
/** By path. */
export type Files = Record<string, Bytes>;
export interface Folder { id: string; files: Files }
/** A parameter file as it is being edited. */
export interface Design { folder: Folder; path: string; text: string }

/** Every `stride`-th cell is a node, and a node is drawn `scale` pixels wide. */
export interface Level { stride: number; scale: number }
export interface Sample extends Level { nodes: Rect }
/** The layer "" is the finished map. */
export interface Look { key: Key; layer: string }

export interface Layer {
  name: string;
  kind: string;
  type: "field" | "classes" | "tiles" | "objects";
  /** These index the file's "stages". */
  stage: number;
  inputs: number[];
  line: number;
  classes: string[];
  sorts: string[];
  canLocate: boolean;
  hasSites: boolean;
  isExported: boolean;
  isContinuation: boolean;
  /** A stage behind it that cannot skip cells. */
  dense: string | null;
}

export interface Description {
  size: [number, number];
  chunk: number;
  cell: [number, number];
  isometric: boolean;
  /** How many cells from its own a tile can show. */
  overhang: number;
  dense: string | null;
  layers: Layer[];
  /** Of tilesets, tiles, tags and terrains. */
  names: string[];
  warnings: string[];
}

export interface Site extends Point { name: string }
export interface Contents { layer: string; things: string[]; rule?: { steps: string; line: number; condition: unknown } | null }
export interface Histogram { counts: number[]; least: number; most: number }
export interface Legend { rows: { name: string; count: number; icon: ImageData | null }[]; more: number }
export interface Survey {
  layers: { picture: ImageData; histogram?: Histogram; legend?: Legend }[];
  /** By stage. */
  milliseconds: number[];
  samples: number;
}

export interface Grid { tile?: [number, number]; margin?: number; spacing?: number }
export interface Autotile {
  layout: string;
  at: number;
  size?: [number, number];
  middle?: number;
  rim?: number[];
  inner?: number[];
  variants?: number[];
  inside: string;
  outside?: string;
}
/** A catalog entry of the parameter file at `path`. `keys` is JSON text that continues it. */
export interface Art { path: string; file: string; keys: string }
export interface Sheet { picture: ImageData; columns: number; count: number; tile: [number, number] }
/** A mask has a bit for each side and corner that is inside, clockwise from the top. */
export interface Placed { tiles: number[]; masks: [index: number, mask: number][] }

export interface Jobs {
  builtIns(request: {}): { files: Files; schema: string };
  seed(request: { kind: string; text: string }): { seed: number; code: string; notice: string };
  syntax(request: { path: string }): null;
  start(request: { art: string; folder: string; grid: Grid }): { files: { path: string; bytes: Bytes }[]; notes: string[] };
  plan(request: Art): { text: string; notes: string[] };
  sheet(request: Art): Sheet;
  autotile(request: { autotile: Autotile; columns: number }): Placed;

  describe(request: { key: Key }): Description;
  inputs(request: {}): string[];
  view(request: Look & Sample): ImageData;
  png(request: Look & Sample): Bytes;
  sites(request: { key: Key; cells: Rect; gap: number }): Site[];
  locate(request: Look & Point & { type: string; limit: number }): { sites: Site[]; gaveUpAt: number };
  cell(request: Look & Point): Contents[];
  explain(request: { key: Key } & Point): Contents[];
  pipeline(request: { key: Key } & Sample): Survey;

  /** The worker's own: a rectangle of the plane, in nodes, with the tiles that reach into it. */
  piece(request: Look & Level & { area: Rect; isometric: boolean; overhang: number }): ImageBitmap;
}
