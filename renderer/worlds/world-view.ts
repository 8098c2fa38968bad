import type { LucideIcon } from 'lucide-preact';
import type { Container } from 'pixi.js';
import type { JSX } from 'preact';
import type { PageCommand } from '../../main/bridge.ts';
import type { Specimen } from '../../sim/genetics/guide/messages.ts';
import type { Frame, Point, Selection, Status, WorldMessages } from '../../sim/host/messages.ts';
import type { Drawing } from '../ui/drawing.tsx';

/** A creature that is being dragged. Places are in cells. */
export interface Grip<Action = unknown> {
  moveTo(place: Point): void;
  /** Lets go. Returns the action that puts it on that cell, or null where it stays where it was. */
  drop(cell: Point | null): Action | null;
}

/** What a click does, other than follow a creature. */
export interface Tool<Action = unknown> {
  readonly label: string;
  readonly icon: LucideIcon;
  /** For a tool with a shortcut of its own. */
  readonly command?: PageCommand;
  /** Whether a drag draws a stroke, which is one edit, and does not pan. */
  readonly strokes?: boolean;
  /** `cells` is the unbroken path of the pointer: one cell for a click. It may leave the grid. Null does nothing. */
  actionFor(cells: readonly Point[]): Action | null;
  /** An SVG path, in cells, of what it would touch. */
  outline?(cells: readonly Point[]): string;
  /** Shown while it is in hand. */
  Options?(): JSX.Element;
}

export interface CloseUpLayer<Action = unknown> {
  /** Laid out in cells. */
  readonly container: Container;
  /** Lies over `container`, for a layer whose `animate` changes nothing else. */
  readonly moving?: Container;
  /** Lies under the ground, and may reach past the grid. */
  readonly beneath?: Container;
  /** In cells, for a layer whose creatures are larger than a cell: the ring round the followed one. */
  readonly ringRadius?: number;
  /** Whether the ground's cells blend into each other beneath it. */
  readonly softensGround?: boolean;
  /** `cellPixels` is a cell's size in device pixels. Without a graphics card, each sprite is dear. */
  show(frame: Frame, cellPixels: number, hasGpu: boolean): void;
  /** For a layer that moves between frames: lays it out for this moment, and says whether more is to come. */
  animate?(): boolean;
  /** Where the creature of a cell is drawn at this moment. */
  shownAt?(cell: Point): Point;
  grab?(place: Point): Grip<Action> | null;
  destroy(): void;
}

export interface PortraitProps {
  readonly specimen: Specimen;
  readonly colour: string;
}

export type Shortcut = readonly [keys: string, what: string];

/** The parts of the window that are a world's own. */
export interface WorldView<Messages extends WorldMessages = WorldMessages> {
  /** Its page of the manual, as HTML, and what the list of pages calls it. */
  readonly manual: { readonly label: string; readonly html: string };
  /** From this many pixels to a cell, creatures are drawn. A world with no close-up has none of its three parts. */
  readonly closeUpScale?: number;
  /** Whether it fills the stage, and cannot be zoomed. */
  readonly isAlwaysFitted?: boolean;
  /** Whether it is a sheet to draw on: it can be shown smaller than the stage, and the pointer's cell is named. */
  readonly isSheet?: boolean;
  /** The ways in which the view may leave a grid that grows. */
  endlessAxes?(status: Status): { readonly x: boolean; readonly y: boolean };
  /** The tour's first words, in place of the world's `help`. */
  readonly introduction?: string;
  /** The words of the tour's step that has the user click a creature, where the usual ones are not true. */
  readonly firstClick?: { readonly title: string; readonly text: string; readonly outcome: string };
  /** What the tour asks the user to do with the first setting, and to watch for. */
  readonly firstChange?: string;
  /** For the status bar: the time of year, or null where there is none. */
  dateOf?(status: Status): string | null;
  readonly tools: readonly Tool<Messages['action']>[];
  /** The keys that are its own, for the list in Help. */
  readonly shortcuts?: readonly Shortcut[];
  /** For the diary and the timeline, by the kind of event. */
  readonly eventIcons?: ReadonlyMap<string, LucideIcon>;
  createCloseUp?(): CloseUpLayer<Messages['action']>;
  /** What the shapes of the close-up mean. */
  CloseUpLegend?(): JSX.Element;
  /** The followed creature, or else a panel that takes that tab's place. */
  readonly second:
    | { Inspector(props: { readonly selection: Selection<Messages['details']> }): JSX.Element }
    | { readonly label: string; Panel(): JSX.Element };
  /** For a world with genomes. */
  readonly genetics?: {
    /** By role. */
    readonly organDrawings: Readonly<Record<string, Drawing>>;
    /** A body as SVG shapes, with its root at the origin and 100 units to a cell. */
    Portrait(props: PortraitProps): JSX.Element;
    /** Takes up the tool that puts this genome of the workbench into the world. */
    takeReleaseBrush(id: string): void;
  };
  /** In place of the colouring's own legend. */
  Legend?(): JSX.Element;
  /** Comes first in the panel of charts. */
  AboveCharts?(): JSX.Element | null;
  /** Comes last there. */
  BelowCharts?(): JSX.Element | null;
  /** Goes among the cards under the panel. */
  Card?(): JSX.Element | null;
  /** Lies over the stage for as long as the world is open. */
  Overlay?(): JSX.Element | null;
  /** Called once as the page starts, for what it must hear whichever world is open, such as a paste. */
  listen?(): void;
}
