import type { Point, Status } from '../../../sim/host/messages.ts';
import { FLASH } from '../../genetics/grid/artwork.ts';
import { angleOf, stepX, stepY } from '../../genetics/grid/directions.ts';
import { coarseTint, NO_TINT, type Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import { DRAWINGS } from './artwork.ts';
import { angleAt, glideMs, headingOf, placeAt } from './glide.ts';
import { keyOf, type Thing } from './things.ts';

/** In cells, for an animal with no energy. One that is full is larger by FATNESS. */
const SIZES = { grazer: 1.15, hunter: 1.6 };
const FATNESS = 0.25;
/** How far an organ is drawn towards its head. */
const ORGAN_PULL = 0.25;

const isHead = (thing: Thing): thing is Thing & { shape: keyof typeof SIZES } => thing.shape in SIZES;

/** The animals of a close-up, and their organs. */
export class Animals {
  readonly sprites: SpritePool = new SpritePool();
  private things: readonly Thing[] = [];
  private showsBites = false;
  private tick = Number.NaN;
  private glide = { start: 0, ms: 0 };
  /** From 0 to 1 through the glide, as last laid out. */
  private time = 1;
  private isLaidOut = false;
  /** By cell, in the tick before. */
  private headings: ReadonlyMap<number, number> = new Map();

  constructor(private readonly textures: Textures) {}

  show(things: readonly Thing[], status: Status, showsBites: boolean): void {
    // A tick is sent again when the view moves, and its glide goes on.
    if (status.tick !== this.tick) {
      this.glide = { start: performance.now(), ms: things.length > 0 ? glideMs(this.tick, status) : 0 };
      const heads = this.glide.ms > 0 ? this.things.filter(isHead) : [];
      this.headings = new Map(heads.map((head) => [keyOf(head.x, head.y), headingOf(head)]));
      this.tick = status.tick;
    }
    // Hunters lie on top of grazers, and both on top of organs.
    this.things = things.toSorted(
      (a, b) => Number(isHead(a)) - Number(isHead(b)) || Number(a.shape === 'hunter') - Number(b.shape === 'hunter'),
    );
    this.showsBites = showsBites;
    this.isLaidOut = false;
  }

  /** Says whether more is to come. */
  animate(): boolean {
    if (this.isLaidOut && this.time === 1) return false;
    const { start, ms } = this.glide;
    this.time = ms === 0 ? 1 : Math.min(1, (performance.now() - start) / ms);
    for (const thing of this.things) this.add(thing);
    this.sprites.finish();
    this.isLaidOut = true;
    return this.time < 1;
  }

  shownAt(cell: Point): Point {
    const head = this.things.find((thing) => thing.x === cell.x && thing.y === cell.y && isHead(thing));
    return head ? placeAt(head, this.time) : cell;
  }

  private add(thing: Thing): void {
    const { sprites, textures, time } = this;
    const place = placeAt(thing, time);
    const x = place.x + 0.5;
    const y = place.y + 0.5;
    const texture = textures.of(DRAWINGS[thing.shape]);
    const tint = coarseTint(thing.colour);
    if (!isHead(thing)) {
      const { direction } = thing;
      sprites.add(
        texture,
        x - stepX(direction) * ORGAN_PULL,
        y - stepY(direction) * ORGAN_PULL,
        1,
        tint,
        angleOf(direction),
      );
      return;
    }
    const heading = headingOf(thing);
    const before = this.headings.get(keyOf(thing.x - thing.strideX, thing.y - thing.strideY)) ?? heading;
    sprites.add(texture, x, y, SIZES[thing.shape] + (FATNESS * thing.size) / 255, tint, angleAt(before, heading, time));
    if (this.showsBites && thing.shape === 'hunter' && thing.bite >= 0 && time > 0.4) {
      sprites.add(textures.of(FLASH), x + stepX(thing.bite) * 0.7, y + stepY(thing.bite) * 0.7, 0.5, NO_TINT);
    }
  }
}
