// A plain board on the stage. It is seen when the overlay is hidden: in a comparison, or a preview of another tick.
import { Container, Graphics } from 'pixi.js';
import type { Frame } from '../../../sim/host/messages.ts';
import { STONES, starPoints, WOOD } from '../../../sim/worlds/gomoku/messages.ts';
import { circle, inWholePixels, NO_TINT, Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import type { Drawing } from '../../ui/drawing.tsx';
import type { CloseUpLayer } from '../world-view.ts';

const LINE_WIDTH = 0.04;

// Sprites, since WebGL would leave the edge of a drawn circle jagged.
const discOf = (radius: number, colour: string): Drawing => [{ path: circle(radius), colour }];
const STAR = discOf(11, WOOD.line);
const DISCS = STONES.map(({ plain }) => discOf(46, plain));

export class PlainBoard implements CloseUpLayer {
  private readonly lines: Graphics = new Graphics();
  private readonly discs: SpritePool = new SpritePool();
  private readonly textures: Textures = new Textures(() => this.discs.clear());
  readonly container: Container = new Container({ children: [this.lines, this.discs.container] });

  /** The frame's things are the moves. */
  show({ things, status: { width: side } }: Frame, cellPixels: number): void {
    const { lines, discs, textures } = this;
    lines.clear();
    for (let line = 0.5; line < side; line++) {
      lines.moveTo(0.5, line).lineTo(side - 0.5, line);
      lines.moveTo(line, 0.5).lineTo(line, side - 0.5);
    }
    lines.stroke({ width: inWholePixels(LINE_WIDTH, cellPixels), color: WOOD.line });
    textures.suit(Math.max(1, cellPixels));
    const place = (disc: Drawing, cell: number): void =>
      discs.add(textures.of(disc), (cell % side) + 0.5, Math.floor(cell / side) + 0.5, 1, NO_TINT);
    for (const cell of starPoints(side)) place(STAR, cell);
    for (const [index, cell] of things?.entries() ?? []) place(DISCS[index % 2], cell);
    discs.finish();
  }

  destroy(): void {
    this.textures.clear();
    this.container.destroy({ children: true });
  }
}
