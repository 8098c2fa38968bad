import type { Container } from 'pixi.js';
import type { JSX } from 'preact';
import type { Selection } from '../../sim/host/messages.ts';

export interface CloseUpLayer {
  /** Laid out in cells. */
  readonly container: Container;
  /** `things` is null from afar. `cellPixels` is a cell's size in device pixels. */
  show(things: Int32Array | null, cellPixels: number): void;
  destroy(): void;
}

/** The parts of the window that are a world's own. */
export interface WorldView {
  /** From this many pixels to a cell, creatures are drawn. */
  readonly closeUpScale: number;
  createCloseUp(): CloseUpLayer;
  /** What the shapes of the close-up mean. */
  CloseUpLegend(): JSX.Element;
  Inspector(props: { readonly selection: Selection }): JSX.Element;
}
