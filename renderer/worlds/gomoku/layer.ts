// A plain board on the stage. It is seen when the overlay is hidden: in a comparison, or a preview of another tick.
import { Container, Graphics } from 'pixi.js';
import type { Frame } from '../../../sim/host/messages.ts';
import { STONES, starPoints, WOOD } from '../../../sim/worlds/gomoku/messages.ts';
import type { CloseUpLayer } from '../world-view.ts';

/** Pixi rounds a circle to suit its own units, so the board is drawn large and scaled down. */
const UNITS = 100;

export class PlainBoard implements CloseUpLayer {
  readonly container: Container = new Container({ scale: 1 / UNITS });
  private readonly drawing: Graphics = this.container.addChild(new Graphics());

  /** The frame's things are the moves. */
  show({ things, status: { width: side } }: Frame): void {
    const drawing = this.drawing.clear();
    const along = (line: number): number => (line + 0.5) * UNITS;
    const disc = (cell: number, radius: number): Graphics =>
      drawing.circle(along(cell % side), along(Math.floor(cell / side)), radius * UNITS);
    for (let line = 0; line < side; line++) {
      drawing.moveTo(along(0), along(line)).lineTo(along(side - 1), along(line));
      drawing.moveTo(along(line), along(0)).lineTo(along(line), along(side - 1));
    }
    drawing.stroke({ width: 4, color: WOOD.line });
    for (const cell of starPoints(side)) disc(cell, 0.11).fill(WOOD.line);
    for (const [index, cell] of things?.entries() ?? []) disc(cell, 0.46).fill(STONES[index % 2].plain);
  }

  destroy(): void {
    this.container.destroy({ children: true });
  }
}
