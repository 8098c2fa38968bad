import { rgbOf } from '../../format.ts';
import { angleOf, stepX, stepY } from '../../genetics/grid/directions.ts';
import type { Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import { DRAWINGS, KNOT, STEMS, stemSpan } from './artwork.ts';
import { keyOf, type Thing } from './things.ts';

const FOLLOWED_TINT = 0xffffff;
/** A quarter of the way to white. */
const paler = (rgb: number): number => rgb + ((~rgb >> 2) & 0x3f3f3f);

/** A slight turn that is always the same on a cell, so that plants do not look ruled. */
const leanAt = (x: number, y: number): number => (((Math.imul(keyOf(x, y), 0x9e3779b1) >>> 24) - 128) / 128) * 0.3;

/** The plants of a close-up. It takes one sprite for each cell. */
export class Plants {
  readonly leaves: SpritePool = new SpritePool();
  readonly stems: SpritePool = new SpritePool();

  constructor(private readonly textures: Textures) {}

  /** `followed` holds the keys of the followed body's heads. */
  show(things: readonly Thing[], followed: ReadonlySet<number>): void {
    for (const thing of things) {
      if (thing.shape === 'wood') this.addWood(thing, followed.has(keyOf(thing.x, thing.y)));
      else if (thing.shape === 'grass') this.addGrass(thing);
      else
        this.addOrgan(thing, followed.has(keyOf(thing.x - stepX(thing.direction), thing.y - stepY(thing.direction))));
    }
    this.leaves.finish();
    this.stems.finish();
  }

  private addGrass({ x, y, colour, size }: Thing): void {
    const texture = this.textures.of(DRAWINGS.grass);
    this.stems.add(texture, x + 0.5, y + 0.4, 0.9 + (0.3 * size) / 255, rgbOf(colour), leanAt(x, y));
  }

  private addWood({ x, y, colour, size, direction }: Thing, isFollowed: boolean): void {
    const tint = isFollowed ? FOLLOWED_TINT : rgbOf(colour);
    if (direction < 0) {
      this.stems.add(this.textures.of(KNOT), x + 0.5, y + 0.5, 0.34 + 0.06 * Math.log2(size), tint);
      return;
    }
    const stems = STEMS[direction % 2];
    const texture = this.textures.of(stems[Math.min(stems.length - 1, Math.floor(Math.log2(size)))]);
    const middleX = x + 0.5 + stepX(direction) / 2;
    const middleY = y + 0.5 + stepY(direction) / 2;
    this.stems.add(texture, middleX, middleY, stemSpan(direction), tint, angleOf(direction));
  }

  /** Its foot is at its head, and its tip in its own cell. */
  private addOrgan({ shape, x, y, colour, direction }: Thing, isFollowed: boolean): void {
    const tint = isFollowed ? paler(rgbOf(colour)) : rgbOf(colour);
    const length = direction % 2 ? 1.5 : 1.3;
    const angle = angleOf(direction) + leanAt(x, y) / 2;
    const middleX = x + 0.5 - stepX(direction) + Math.sin(angle) * length * 0.52;
    const middleY = y + 0.5 - stepY(direction) - Math.cos(angle) * length * 0.52;
    this.leaves.add(this.textures.of(DRAWINGS[shape]), middleX, middleY, length, tint, angle);
  }
}
