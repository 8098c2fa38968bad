// A replay and the shot that is filmed of it. A shot that follows a creature moves with it.
import { InputError } from '../../core/errors.ts';
import type { Sighting } from '../../core/following.ts';
import { formatCount } from '../../core/numbers.ts';
import { finish } from '../../core/steps.ts';
import type { Point, World } from '../../core/world.ts';
import type { Replay } from '../../history/replay.ts';
import { traceBack } from '../../history/tracking.ts';
import { aimedAt, followNear } from '../../pictures/following.ts';
import type { Shot } from '../../pictures/shot.ts';
import type { FilmPlan } from './plan.ts';
import { loadAt, momentOf, shotFor } from './source.ts';

/** The same creature at the film's first tick, or at its birth if that is later. An earlier sighting stays as it is. */
function firstSighting(plan: FilmPlan, seen: Sighting): Sighting {
  const born = seen.tick - seen.age;
  if (born > plan.to)
    throw new InputError(`The followed creature was born at tick ${formatCount(born)}, after the film's last tick.`);
  const tick = Math.max(plan.from, born);
  if (tick >= seen.tick) return seen;
  const copy = loadAt(plan, tick);
  try {
    return finish(traceBack(copy, seen)) ?? seen;
  } finally {
    copy.world.dispose();
  }
}

export class FilmedReplay {
  shot: Shot;
  private replay: Replay;
  /** The view waits there until its tick comes. */
  private readonly first: Sighting | null;

  /** It starts at `tick`, unless the film follows a creature, which it must do from the start. */
  constructor(
    private readonly plan: FilmPlan,
    tick: number,
    onDamage?: (notice: string) => void,
  ) {
    const { follow } = plan;
    this.first = follow && 'tick' in follow ? firstSighting(plan, follow) : null;
    this.replay = loadAt(plan, follow ? Math.min(plan.from, this.first?.tick ?? plan.from) : tick, onDamage);
    this.shot = shotFor(plan, this.world);
    if (!follow) return;
    if (!this.first) followNear(this.world, follow);
    this.aim(this.first ?? this.world.selection(), true);
    this.follow();
    this.runTo(plan.from);
  }

  get world(): World {
    return this.replay.world;
  }

  /** Loads a later snapshot, unless that would lose the followed creature. */
  skipTo(tick: number): void {
    if (this.plan.follow || tick <= this.world.setup.tick) return;
    this.world.dispose();
    this.replay = loadAt(this.plan, tick);
  }

  runTo(tick: number): void {
    while (this.world.setup.tick < tick) {
      this.replay.runTo(momentOf(this.plan, this.world.setup.tick + 1));
      if (this.plan.follow) this.follow();
    }
  }

  private follow(): void {
    const { world, first } = this;
    if (first?.tick === world.setup.tick) world.follower?.resume(first);
    if (world.selection()?.alive === false && !world.follower?.goOn('killer')) world.follower?.goOn('child');
    this.aim(world.selection(), false);
  }

  private aim(place: Point | null, isCut: boolean): void {
    if (place) this.shot = { ...this.shot, view: aimedAt(this.shot.view, place, this.world.setup, isCut) };
  }
}
