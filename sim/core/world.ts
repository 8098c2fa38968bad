import type { Calendar } from './changes/calendar.ts';
import type { Descent, Genealogy } from './descent.ts';
import type { Artwork } from './drawing.ts';
import type { EventKind, WorldEvent, WorldRecord } from './events.ts';
import type { Following } from './following.ts';
import type { Layers, LayerTable } from './layers.ts';
import type { Lists, ListTable } from './lists.ts';
import type { Params, ParamTable } from './params.ts';
import type { Colouring, Look, Palette, Style, Viewport } from './picture.ts';
import type { Point, Setup, Size } from './state.ts';
import type { Strains } from './strains/strains.ts';

export type { Point, Setup, Size };

export type Stats = Readonly<Record<string, number>>;

/** The keys of a scene that are a world's own, such as its list of creatures. */
export type Contents = Readonly<Record<string, unknown>>;

/**
 * Worlds share their buffers, so a chunk is good only until any world is asked for another. A number between chunks
 * is the share done, and lets the caller pause.
 */
export type Chunks = Iterable<Uint8Array | number>;

/** What passes between a world and its own part of the window. Each world declares it in its messages.ts. */
export interface WorldMessages {
  /** An edit by hand, as JSON. Files store it as it is. */
  readonly action: unknown;
  /** A `Question` under each name. */
  readonly questions: unknown;
  /** About the creature being followed. */
  readonly details: unknown;
}

/** The creature being followed. Only its own world's inspector reads `details`. */
export interface Selection<Details = unknown> extends Point {
  readonly alive: boolean;
  /** The tick at which its age was 0, in a world with a `follower`. */
  readonly born?: number;
  readonly details: Details;
}

/** An edit that has been checked, so applying it cannot fail. */
export interface PlannedAction {
  /** What it does, for the list of changes. */
  readonly text: string;
  /** Where it is known to. It is then no edit, and leaves nothing to undo. */
  readonly changesNothing?: boolean;
  apply(): void;
}

/** A byte for each cell, in reading order. */
export interface Land extends Size {
  /** The per cent of the sun that it gets. */
  readonly ground: Uint8Array;
  /** 1 where it is under water. */
  readonly water: Uint8Array;
}

/** Why nothing more can evolve. */
export interface Ending {
  readonly text: string;
  /** How to get a living world, where this one was left empty by its user rather than by its rules. */
  readonly remedy?: string;
}

/** The move that a world's built-in opponent would make, as the `reply` command prints it. */
export interface NextMove {
  readonly json: object;
  readonly text: string;
}

export interface World<Messages extends WorldMessages = WorldMessages> {
  readonly kind: WorldKind;
  readonly setup: Setup;
  readonly threads: number;
  /** For a grid that grows: where the top left cell of the first grid now lies. */
  readonly origin?: Point;
  /** One for each row of the kind's table. The core reads, hashes and stores them, apart from the world's contents. */
  readonly layers?: Layers;
  /** Likewise. */
  readonly lists?: Lists;
  /** Its planned changes, which are also the list `changes`. `step` ends by making those that are due. */
  readonly calendar?: Calendar;

  /** Runs one tick, and returns the work that it took, in the kind's `workUnit`. */
  step(): number;
  /**
   * The same tick, for a world that can be too large to wait for. It yields after each thread has done about so many
   * cells. Meanwhile the world can be painted and pointed at, and `select` works, but nothing else may be read or changed.
   */
  stepInParts?(cells: number): Generator<void, number>;
  stats(): Stats;
  /** Takes a complete, checked set. */
  setParams(params: Params): void;
  /** For a world that can be edited by hand. `action` may come from a file, so it is parsed, and refused by cause. */
  plan?(action: unknown): PlannedAction;
  ending(): Ending | null;
  /** The contents that Start Again gives the next world. `recipe` is what this one was sown from, such as founders. */
  carryOver?(recipe: Contents): Contents;
  /** For a world that can `carryOver`: the same for two worlds that would carry over the same land. */
  landDigest?(): string;
  /** A sentence on why `step` must not be called now, or null. */
  obstacle?(): string | null;

  /** The contents as a scene lists them. Lists may be iterators, so that a large world streams. */
  contents(): Contents;
  /** The same contents as bytes to hash. */
  digestChunks(): Chunks;
  /** The contents with all that only the observer reads, such as colours, in chunks of MAX_CHUNK_BYTES at most. */
  save(): Chunks;
  /** After a tick: its state as plain data, for its kind's `readCopy`. Send it to a thread before the world changes. */
  copy?(): unknown;

  // Watching: none of these changes the run.
  paint(view: Viewport, colouring: string, pixels: Int32Array, palette?: Palette): void;
  /** For a world with styles: paints each of the view's cells as a square of `look.scale` pixels a side. */
  draw?(view: Viewport, look: Look, pixels: Int32Array): void;
  /** Paints only the ground, and returns what stands on it, for the world's own close-up layer to draw. */
  paintCloseUp?(view: Viewport, colouring: string, pixels: Int32Array, palette?: Palette): Int32Array;
  /** For a kind that `hasLand`: a copy of it. */
  land?(): Land;
  /** For a world with a text form: its rows, with a character to each cell. `alive` replaces that of a live one. */
  textRows?(alive?: string): string[];
  /** Follows the creature nearest to a point, if one is within `reach` cells. */
  select(point: Point | null, reach: number): void;
  selection(): Selection<Messages['details']> | null;
  /** For a world whose followed creature can be kept through a seek or a film. */
  readonly follower?: Following;
  descent?(): Descent;
  readonly genealogy?: Genealogy;
  readonly strains?: Strains;
  /** Takes the names that the user has given to families, by their clades' keys. */
  nameFamilies?(names: ReadonlyMap<number, string>): void;
  /** The last tick's events, for the diary. */
  events?(): readonly WorldEvent[];
  /** Of the ticks after `from`. A world that has these and `descent` has a recap. */
  records?(from: number): readonly WorldRecord[];
  /** A number for each cell of the view, the same in two worlds where they hold the same. Without it, colours serve. */
  fingerprint?(view: Viewport, prints: Int32Array): void;
  /** Answers the world's own part of the window. `answerQuestion` parses the question and finds the answer. */
  query?(question: unknown): unknown;
  /** The same, for a world whose answers can take long. It must not change between the parts. */
  queryInParts?(question: unknown): Generator<void, unknown>;
  /** For a `PatternKind`: the cells in a box, which is counted from the origin, or else the whole grid. */
  patternText?(box?: Point & Size): Iterable<string>;
  /** For a kind with an `opponent`. */
  nextMove?(): NextMove;

  /** Ends its threads. */
  dispose(): void;
}

/** All that a snapshot is made from. */
export type Storable = Pick<World, 'kind' | 'setup' | 'layers' | 'lists' | 'digestChunks' | 'save'>;

export const originOf = (world: World): Point => world.origin ?? { x: 0, y: 0 };

/** About a hundredth of a second of one thread's work. */
export const CELLS_PER_PART = 1 << 17;

export const isSteppedInParts = ({ stepInParts, setup }: World, cells: number = CELLS_PER_PART): boolean =>
  stepInParts !== undefined && setup.width * setup.height > cells;

/** A tick of any world. It yields only in one of more than so many cells. */
export function* partsOfTick(world: World, cells: number = CELLS_PER_PART): Generator<void, number> {
  return world.stepInParts && isSteppedInParts(world, cells) ? yield* world.stepInParts(cells) : world.step();
}

export const MAX_CHUNK_BYTES = 16 * 1024 * 1024;

export interface Preset {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** For a scene with planned changes: a paragraph on what to watch for. */
  readonly guide?: string;
  /** Left out of the window's gallery. Its name works everywhere. */
  readonly isUnlisted?: boolean;
  readonly params: Params;
  /** In place of the world's default. */
  readonly size?: Size;
  /** For one that has nothing to show until the user has drawn on it. */
  readonly startsPaused?: boolean;
  /** What a new world starts with beside its creatures, such as walls. */
  contents?(size: Size): Contents;
}

export interface StatSpec {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** `events` are those of the last tick, so there are none before the first. */
  readonly counts?: 'events' | 'total';
  /** It is never more than `population`. That holds for a world's `groups` without it. */
  readonly isWithinPopulation?: boolean;
  /** Left out of the manual's table, where the page describes it together with its like. */
  readonly isUnlisted?: boolean;
}

export interface ChartSpec {
  readonly title: string;
  /** `fractions` are lines from 0 to 1. `shares` stacks the series as parts of their sum. */
  readonly style: 'lines' | 'fractions' | 'shares';
  /** A line that `isOnRight` is read against a second axis, so that a small number shows beside a large one. */
  readonly series: readonly { readonly stat: string; readonly colour: string; readonly isOnRight?: boolean }[];
  /** Its statistics mean nothing until a tick has run. That holds without it for those that count events. */
  readonly needsTick?: boolean;
  /** It is shown only in a world that has all of `only`, and none of `unless`. */
  readonly only?: Params;
  readonly unless?: Params;
}

/** One of the parts that a population divides into. */
export interface GroupSpec {
  readonly stat: string;
  /** What a member is called, in the singular. */
  readonly noun: string;
  readonly colour: string;
}

/** A kind of world as plain data. The window is built from it. */
export interface WorldFacts {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  /** What its creatures are called, in the singular. */
  readonly creature: string;
  readonly workUnit: string;
  /** Goes up with any change to any run's future. */
  readonly rulesVersion: number;
  readonly defaultSize: Size;
  /** With `only`, no side in between will do. */
  readonly sides: { readonly min: number; readonly max: number; readonly only?: readonly number[] };
  readonly isSquare: boolean;
  /** The speed, in ticks a second, at which a new world starts. */
  readonly firstSpeed: number;
  readonly params: ParamTable;
  readonly layers?: LayerTable;
  /** The window offers the first before the others. */
  readonly presets: readonly Omit<Preset, 'contents'>[];
  readonly stats: readonly StatSpec[];
  readonly charts: readonly ChartSpec[];
  /** Where the creatures are of a few kinds, which the first colouring shows. Their counts add up to `population`. */
  readonly groups?: readonly GroupSpec[];
  readonly colourings: readonly Colouring[];
  /** For a world that can `draw`. The first is the default. */
  readonly styles?: readonly Style[];
  /** For a world whose pictures can show its creatures, and follow one. */
  readonly artwork?: Omit<Artwork, 'layOut'>;
  /** Whether its states take the user's own colours. */
  readonly hasPalette?: boolean;
  /** The ticks that a new experiment proposes, where the usual number does not suit. */
  readonly experimentTicks?: number;
  /** The kinds of its `events`. */
  readonly events?: readonly EventKind[];
  /** Whether its worlds have `descent`, which the family tree shows. */
  readonly hasDescent?: boolean;
  /** Whether its worlds have ground and water. */
  readonly hasLand?: boolean;
}

/** How a preset is pictured for the New World dialog: at which tick, and how many steps closer than the whole. */
export interface GalleryShot {
  readonly tick: number;
  readonly zoom: number;
}

export interface WorldKind extends WorldFacts {
  readonly presets: readonly Preset[];
  /** The scene keys that it reads. A scene that has the first is an existing world, not a recipe for a new one. */
  readonly contentKeys: readonly string[];
  readonly lists?: ListTable;
  readonly artwork?: Artwork;
  /** The layout that `save` writes, counted from 1. */
  readonly snapshotLayout: number;
  /** For all of its presets but those that are named. */
  readonly gallery: GalleryShot & { readonly presets?: Readonly<Record<string, GalleryShot>> };
  /** For a game: who answers a person's moves, as a sentence names it. */
  readonly opponent?: string;

  /** The defaults that depend on the size or on the parameters that were given, for a world that has any. */
  defaultsFor?(size: Size, given: Params): Params;
  /** In place of `firstSpeed`, where that depends on the parameters. */
  firstSpeedFor?(params: Params): number;
  warnings(params: Params): string[];
  /** How many threads a world of this size is worth. */
  usefulThreads(size: Size): number;
  /** Checks the contents, and refuses by name what is wrong with them. */
  create(setup: Setup, contents: Contents, threads: number): World;
  /** Reads every layout that was ever released. A world that can be large does so in short steps. */
  restore(setup: Setup, chunks: Iterator<Uint8Array>, threads: number, layout: number): World | Generator<void, World>;
  /** For a kind whose worlds have `copy`. The result is good until the next call of either. */
  readCopy?(copy: unknown): Omit<Storable, 'kind' | 'lists'>;
  /** The layout of a snapshot that has no header to state it. Without this function, it is 1. */
  layoutOf?(firstChunk: Uint8Array): number;
}
