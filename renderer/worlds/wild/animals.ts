import type { Point, Status } from '../../../sim/host/messages.ts';
import type { PlaceSprite } from '../../../sim/pictures/messages.ts';
import {
  animalsAmong,
  headingOf,
  isAnimalHead,
  keyOf,
  placeAnimal,
  type Thing,
} from '../../../sim/worlds/wild/messages.ts';
import { coarseTint, type Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import { angleAt, glideMs, placeAt } from './glide.ts';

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

  private readonly place: PlaceSprite;

  constructor(textures: Textures) {
    this.place = this.sprites.placer(textures, coarseTint);
  }

  show(things: readonly Thing[], status: Status, showsBites: boolean): void {
    const animals = animalsAmong(things);
    // A tick is sent again when the view moves, and its glide goes on.
    if (status.tick !== this.tick) {
      this.glide = { start: performance.now(), ms: animals.length > 0 ? glideMs(this.tick, status) : 0 };
      const heads = this.glide.ms > 0 ? this.things.filter(isAnimalHead) : [];
      this.headings = new Map(heads.map((head) => [keyOf(head.x, head.y), headingOf(head)]));
      this.tick = status.tick;
    }
    this.things = animals;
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
    const head = this.things.find((thing) => thing.x === cell.x && thing.y === cell.y && isAnimalHead(thing));
    return head ? placeAt(head, this.time) : cell;
  }

  private add(thing: Thing): void {
    const { time } = this;
    const heading = headingOf(thing);
    const before = this.headings.get(keyOf(thing.x - thing.strideX, thing.y - thing.strideY)) ?? heading;
    const { x, y } = placeAt(thing, time);
    const showsBite = this.showsBites && time > 0.4;
    placeAnimal(thing, this.place, { x, y, angle: angleAt(before, heading, time), showsBite });
  }
}
