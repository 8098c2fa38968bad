// The stones on their board. At a slow pace each tick is played out; at a quick one they only glide.
import { Container, Graphics } from 'pixi.js';
import type { Frame, Point } from '../../../sim/host/messages.ts';
import { sum } from '../../../sim/host/messages.ts';
import { type StonesAction, WISH_X, WISH_Y } from '../../../sim/worlds/stones/messages.ts';
import { coarseTint, inWholePixels, NO_TINT, Textures } from '../../stage/drawings.ts';
import { SpritePool } from '../../stage/sprite-pool.ts';
import { info } from '../../state.ts';
import type { CloseUpLayer, Grip } from '../world-view.ts';
import { ARROW, CROSS, LANDING, LINE_COLOUR, STONE } from './artwork.ts';
import { type Actor, phase, readScript, type Script, type Wish } from './script.ts';
import { between, nearest, onBoard, piecesOf } from './torus.ts';

const FASTEST_PLAYED_OUT = 2;
const SINGLE_STEP_MS = 2400;
const SHORTEST_GLIDE_MS = 60;
/** The most exchange line, in cells at full brightness, that one cell gets on average. More would hide the board. */
const LINE_PER_CELL = 0.6;

/** When things happen, as shares of a tick that is played out. */
type Cue = readonly [from: number, to: number];
const WISHING: Cue = [0, 0.1];
const JUDGING: Cue = [0.14, 0.22];
const GLIDING: Cue = [0.32, 0.55];
const LIGHTING: Cue = [0.58, 0.82];
const COLOURING: Cue = [0.78, 0.96];

const clamp = (value: number): number => Math.max(0, Math.min(1, value));
const during = ([from, to]: Cue, time: number): number => clamp((time - from) / (to - from));
const eased = (share: number): number => share * share * (3 - 2 * share);
const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

function mixed(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(0) | channel(8) | channel(16);
}

/** Along its granted wishes, to where it ended. */
function onPath({ wishes, at }: Actor, share: number, side: number): Point {
  const moves = wishes.filter(({ isGranted }) => isGranted);
  const done = share * moves.length;
  if (done >= moves.length) return at;
  const { at: from, direction } = moves[Math.floor(done)];
  return onBoard(between(from, { x: from.x + WISH_X[direction], y: from.y + WISH_Y[direction] }, done % 1), side);
}

interface Look {
  readonly at: Point;
  readonly colour: number;
}

export class StonesLayer implements CloseUpLayer<StonesAction> {
  readonly container: Container = new Container();
  private readonly stones: SpritePool = new SpritePool();
  private readonly lines: Graphics = new Graphics();
  private readonly marks: SpritePool = new SpritePool();
  private readonly textures: Textures = new Textures(() => {
    this.stones.clear();
    this.marks.clear();
  });
  private readonly side: number = info.peek()?.width ?? 1;
  private script: Script = { actors: new Map(), lines: [] };
  private tick = Number.NaN;
  private cellPixels = 1;
  private wraps = false;
  private followed: Point | null = null;
  private play = { start: 0, duration: 1, isInPhases: false };
  /** How each stone looked when this tick began to play, and how it looks now. */
  private before: ReadonlyMap<number, Look> = new Map();
  private shown = new Map<number, Look>();
  private carried: { readonly id: number; readonly at: Point } | null = null;

  constructor() {
    this.container.addChild(this.stones.container, this.lines, this.marks.container);
  }

  show({ things, status: { tick, running, speed, selection, params } }: Frame, cellPixels: number): void {
    if (!things) return;
    this.textures.suit(cellPixels);
    this.cellPixels = cellPixels;
    this.followed = selection;
    this.script = readScript(things, this.side);
    const isTold = this.script.actors.values().some(({ wishes }) => wishes.length > 0);
    const isSlow = !running || (speed !== null && speed <= FASTEST_PLAYED_OUT);
    // A tick is sent again when the view moves, and its animation continues. Without moves, the board was edited.
    if (tick === this.tick && isTold) return;
    const isInPhases = isTold && isSlow && tick === this.tick + 1;
    const tickMs = running ? 1000 / (speed ?? Number.POSITIVE_INFINITY) : SINGLE_STEP_MS;
    const duration = isInPhases ? tickMs : isSlow ? SHORTEST_GLIDE_MS : Math.max(SHORTEST_GLIDE_MS, tickMs);
    this.wraps = params.wrap === true;
    // With no edge to stop them, stones travel far in a few ticks, and a glide would smear their pattern.
    this.before = this.wraps && Math.abs(tick - this.tick) > 1 ? new Map() : this.shown;
    this.tick = tick;
    this.play = { start: performance.now(), duration, isInPhases };
  }

  animate(): boolean {
    const { start, duration, isInPhases } = this.play;
    const time = clamp((performance.now() - start) / duration);
    phase.value = isInPhases && time < 1 ? (time < LIGHTING[0] ? 'movement' : 'exchange') : null;
    this.shown = new Map();
    this.lines.clear();
    for (const [id, actor] of this.script.actors) {
      const before = this.before.get(id) ?? actor;
      const look: Look = isInPhases
        ? {
            at: onPath(actor, eased(during(GLIDING, time)), this.side),
            colour: mixed(before.colour, actor.colour, during(COLOURING, time)),
          }
        : { at: this.gliding(before.at, actor.at, time), colour: mixed(before.colour, actor.colour, time) };
      this.shown.set(id, look);
      if (this.carried?.id === id) this.drawCarried(this.carried.at, look);
      else this.stones.add(this.textures.of(STONE), look.at.x + 0.5, look.at.y + 0.5, 1, coarseTint(look.colour));
      if (isInPhases && !this.carried) for (const wish of actor.wishes) this.drawWish(wish, time);
    }
    if (isInPhases && !this.carried) this.drawExchange(during(LIGHTING, time));
    this.stones.finish();
    this.marks.finish();
    return time < 1 && (isInPhases || this.before.size > 0);
  }

  shownAt(cell: Point): Point {
    const [id] = this.script.actors.entries().find(([, { at }]) => isSame(at, cell)) ?? [];
    return (id === this.carried?.id ? this.carried?.at : this.shown.get(id ?? -1)?.at) ?? cell;
  }

  grab(place: Point): Grip<StonesAction> | null {
    const [id] =
      this.shown.entries().find(([, { at }]) => Math.hypot(at.x + 0.5 - place.x, at.y + 0.5 - place.y) <= 0.5) ?? [];
    if (id === undefined) return null;
    return {
      moveTo: ({ x, y }): void => {
        this.carried = { id, at: { x: x - 0.5, y: y - 0.5 } };
      },
      drop: (to): StonesAction | null => {
        const at = this.script.actors.get(id)?.at;
        this.carried = null;
        if (!at || !to || isSame(at, to)) return null;
        // The move is sent anyway, so that the sim explains its refusal.
        if (!this.isFree(to)) return { do: 'move', at, to };
        // The stone is shown in its new place at once, without waiting for the sim.
        const actors = new Map(
          this.script.actors
            .entries()
            .map(([each, actor]) => [each, { ...actor, at: each === id ? to : actor.at, wishes: [] }]),
        );
        this.script = { actors, lines: [] };
        this.before = actors;
        return { do: 'move', at, to };
      },
    };
  }

  destroy(): void {
    this.textures.clear();
    this.container.destroy({ children: true });
  }

  private gliding(from: Point, to: Point, share: number): Point {
    if (!this.wraps || share === 1) return between(from, to, share);
    return onBoard(between(nearest(to, from, this.side), to, share), this.side);
  }

  private isFree(cell: Point): boolean {
    const isOnBoard = Math.min(cell.x, cell.y) >= 0 && Math.max(cell.x, cell.y) < this.side;
    return isOnBoard && !this.script.actors.values().some(({ at }) => isSame(at, cell));
  }

  private drawCarried(at: Point, { colour }: Look): void {
    const landing = { x: Math.round(at.x), y: Math.round(at.y) };
    if (this.isFree(landing)) this.marks.add(this.textures.of(LANDING), landing.x + 0.5, landing.y + 0.5, 1, NO_TINT);
    this.marks.add(this.textures.of(STONE), at.x + 0.5, at.y + 0.5, 1.2, coarseTint(colour));
  }

  private drawWish({ at, direction, isGranted }: Wish, time: number): void {
    const stepX = WISH_X[direction];
    const stepY = WISH_Y[direction];
    const grown = during(WISHING, time);
    const left = 1 - during(GLIDING, time);
    if (left === 0) return;
    const reach = isGranted ? 0.45 * grown : 0.05;
    this.marks.add(
      this.textures.of(ARROW),
      at.x + 0.5 + stepX * reach,
      at.y + 0.5 + stepY * reach,
      0.58 * grown,
      NO_TINT,
      Math.atan2(stepX, -stepY),
      left,
    );
    if (isGranted) return;
    this.marks.add(
      this.textures.of(CROSS),
      at.x + 0.5 + stepX * 0.46,
      at.y + 0.5 + stepY * 0.46,
      0.52 * during(JUDGING, time),
      NO_TINT,
      0,
      left,
    );
  }

  /** The longer the lines are in all, the fainter each is. Those to the followed stone stand out. */
  private drawExchange(share: number): void {
    const { script, followed, side } = this;
    if (share === 0) return;
    const length = sum(script.lines.map(({ from, to }) => Math.hypot(to.x - from.x, to.y - from.y)));
    const own = script.lines.filter(({ to }) => followed && isSame(to, followed));
    const alpha = Math.max(0.08, Math.min(0.7, (LINE_PER_CELL * side * side) / length));
    this.drawLines(script.lines, share, 6, own.length > 0 ? Math.min(alpha, 0.15) : alpha);
    this.drawLines(own, share, 12, 1);
  }

  private drawLines(which: Script['lines'], share: number, width: number, alpha: number): void {
    const { lines } = this;
    if (which.length === 0) return;
    // Pixi rounds a path's corners to suit its own units, so they are drawn large and scaled down.
    const units = 100;
    lines.scale.set(1 / units);
    const inUnits = ({ x, y }: Point): [number, number] => [(x + 0.5) * units, (y + 0.5) * units];
    const tips = which.map(({ from, to }) => between(from, to, eased(share)));
    for (const [start, end] of which.flatMap(({ from }, index) => piecesOf(from, tips[index], this.side)))
      lines.moveTo(...inUnits(start)).lineTo(...inUnits(end));
    const strokeWidth = inWholePixels(width / units, this.cellPixels) * units;
    lines.stroke({ width: strokeWidth, color: LINE_COLOUR, alpha, cap: 'round' });
    for (const tip of tips) lines.circle(...inUnits(onBoard(tip, this.side)), 1.8 * width);
    lines.fill({ color: LINE_COLOUR, alpha: Math.min(1, 2 * alpha) });
  }
}
