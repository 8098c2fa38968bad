import type { LucideIcon } from 'lucide-preact';
import type { Container } from 'pixi.js';
import type { JSX } from 'preact';
import type { Frame, Point, Selection } from '../../sim/host/messages.ts';

/** A creature in the user's hand. Places are in cells. */
export interface Grip {
  moveTo(place: Point): void;
  /** Lets go. Returns the action that puts it on that cell, or null where it goes back. */
  drop(cell: Point | null): unknown;
}

/** What a click does, other than follow a creature. */
export interface Tool {
  readonly label: string;
  readonly icon: LucideIcon;
  actionAt(cell: Point): unknown;
}

export interface CloseUpLayer {
  /** Laid out in cells. */
  readonly container: Container;
  /** `cellPixels` is a cell's size in device pixels. */
  show(frame: Frame, cellPixels: number): void;
  /** For a layer that moves between frames: lays it out for this moment, and says whether more is to come. */
  animate?(): boolean;
  /** Where the creature of a cell is drawn at this moment. */
  shownAt?(cell: Point): Point;
  grab?(place: Point): Grip | null;
  destroy(): void;
}

/** The parts of the window that are a world's own. */
export interface WorldView {
  /** From this many pixels to a cell, creatures are drawn. */
  readonly closeUpScale: number;
  readonly tools: readonly Tool[];
  createCloseUp(): CloseUpLayer;
  /** What the shapes of the close-up mean. */
  CloseUpLegend(): JSX.Element;
  Inspector(props: { readonly selection: Selection }): JSX.Element;
}
