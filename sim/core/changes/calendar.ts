// A world's changes that are still to come. It makes each as the world reaches its tick.
import { InputError } from '../errors.ts';
import type { EventKind, WorldEvent } from '../events.ts';
import { canonicalJson, type Lists, type ListTable, readItems } from '../lists.ts';
import { formatCount } from '../numbers.ts';
import { changesTo, type Params, type ParamTable } from '../params.ts';
import { mix, type Stream, streamAt, streamOf } from '../random.ts';
import { isRecord, lowerKeys } from '../scene-lists.ts';
import { type Setup, TICKS } from '../state.ts';
import { counted, sentence } from '../words.ts';
import { type Change, type MadeChange, MOST_CHANGES } from './messages.ts';

/** What a calendar needs of its world. */
export interface Changeable {
  readonly kind: { readonly params: ParamTable; readonly lists?: ListTable };
  readonly setup: Setup;
  setParams(params: Params): void;
  /** For a world with cell changes. All its chance must come from `stream`. */
  changeCells?(change: Change, stream: Stream): Omit<MadeChange, 'tick'>;
}

/** An edit of the calendar. A change that is added with the world's tick, or with none, is made at once. */
export interface CalendarEdit {
  readonly add: readonly unknown[];
  /** As the calendar listed them, now or at an earlier tick. */
  readonly remove: readonly unknown[];
}

export const PLANNED_EVENT: EventKind = { name: 'planned', label: 'A planned change' };

/** The purpose of the changes' random streams. It differs from those of every world's rules. */
const FOR_CHANGES = 200;
/** A change that repeats sooner than this would flood the diary, so only its last time is told. */
const LEAST_TICKS_BETWEEN_TOLD = 250;

/** It follows from what the change does, and not from when it repeats, what it is called or where it is listed. */
function streamFor({ seed, tick }: Setup, { kill, release, ground, wall }: Change): Stream {
  const text = canonicalJson([kill, release, ground, wall]);
  const hash = Array.from(text).reduce((sum, character) => mix(sum + character.charCodeAt(0)), 0);
  return streamAt(streamOf(seed, tick, FOR_CHANGES), hash);
}

/** The same for a change that repeats, whichever time is next. */
function identityOf(change: unknown): string {
  const { tick, ...rest } = change as Change;
  return canonicalJson(rest.every === undefined ? change : rest);
}

const nextTimeOf = ({ tick, every, until = TICKS.max }: Change): number | null =>
  every !== undefined && tick + every <= until ? tick + every : null;

export class Calendar {
  /** The world's `lists`. Setting its changes makes those that are due. */
  readonly lists: Lists;
  /** By the last tick, or by the last edit of the calendar since. */
  made: readonly MadeChange[] = [];
  private changes: readonly Change[] = [];
  private nextDue: number = Number.POSITIVE_INFINITY;

  constructor(private readonly world: Changeable) {
    const access = {
      get: () => this.changes,
      set: (changes: Change[]) => this.replace(changes, false),
      enumerable: true,
    };
    this.lists = Object.defineProperty({}, 'changes', access);
  }

  /** In the order in which those of one tick are made. */
  get pending(): readonly Change[] {
    return this.changes;
  }

  /** The last tick's changes, for the diary. */
  get events(): WorldEvent[] {
    return this.made
      .filter(({ change }) => nextTimeOf(change) === null || Number(change.every) >= LEAST_TICKS_BETWEEN_TOLD)
      .map(({ change, text }) => ({
        kind: PLANNED_EVENT.name,
        text: sentence(`${change.name ?? 'As planned'}: ${text}`),
      }));
  }

  /** A world calls it at the end of each tick. */
  makeDue(): void {
    if (this.world.setup.tick >= this.nextDue) this.replace(this.changes, true);
    else if (this.made.length > 0) this.made = [];
  }

  /** Checks an edit, and returns what applies it. */
  plan({ add, remove }: CalendarEdit): () => void {
    const { kind, setup } = this.world;
    const kept = [...this.changes];
    const identities = remove.length > 0 ? kept.map(identityOf) : [];
    for (const change of remove) {
      const index = identities.indexOf(identityOf(change ?? {}));
      if (index < 0) throw new InputError('That change is no longer planned.');
      for (const list of [kept, identities]) list.splice(index, 1);
    }
    const timed = add.map((change) => (isRecord(change) ? { tick: setup.tick, ...lowerKeys(change) } : change));
    const added = readItems('changes', (kind.lists as ListTable).changes, setup, timed) as Change[];
    if (kept.length + added.length > MOST_CHANGES) {
      throw new InputError(`A calendar holds ${formatCount(MOST_CHANGES)} changes at most.`);
    }
    return () => this.replace([...kept, ...added], false);
  }

  /** Makes the changes that are due, and keeps what is left. A ramp that is under way moves only with a new tick. */
  private replace(changes: readonly Change[], isNewTick: boolean): void {
    const now = this.world.setup.tick;
    const made: MadeChange[] = [];
    this.changes = changes.flatMap((change) =>
      change.tick > now || (change.from && !isNewTick) ? change : this.make(change, made),
    );
    this.made = made;
    this.nextDue = this.changes.reduce((soonest, { tick }) => Math.min(soonest, tick), Number.POSITIVE_INFINITY);
  }

  /** Returns what takes its place in the calendar. */
  private make(change: Change, made: MadeChange[]): Change[] {
    const { setup } = this.world;
    const { tick } = setup;
    const { every, until, ...once } = change;
    const { params, over, from } = change;
    if (params && from) return this.ramp(change, params, from) ? [change] : [];
    const next = nextTimeOf(change);
    const later: Change[] = next === null ? [] : [{ ...change, tick: next }];
    if (!params) {
      if (this.world.changeCells) made.push({ tick, ...this.world.changeCells(change, streamFor(setup, change)) });
      return later;
    }
    made.push({ tick, change, text: this.describe(params, over) });
    if (over === undefined) {
      this.setParams(params);
      return later;
    }
    const start = Object.fromEntries(Object.keys(params).map((name) => [name, setup.params[name]]));
    return [{ ...once, from: start }, ...later];
  }

  /** Says whether it goes on. */
  private ramp({ tick, over = 1 }: Change, to: Params, from: Params): boolean {
    const done = this.world.setup.tick - tick;
    const values = Object.keys(to).map((name) => {
      const between = Number(from[name]) + ((Number(to[name]) - Number(from[name])) * done) / over;
      return [name, this.world.kind.params[name].type === 'integer' ? Math.round(between) : between];
    });
    this.setParams(done >= over ? to : Object.fromEntries(values));
    return done < over;
  }

  private setParams(wanted: Params): void {
    const { kind, setup } = this.world;
    const changed = changesTo(kind.params, setup.params, wanted);
    if (Object.keys(changed).length > 0) this.world.setParams({ ...setup.params, ...changed });
  }

  private describe(params: Params, over: number | undefined): string {
    const { kind, setup } = this.world;
    const parts = Object.keys(params).map(
      (name) => `${kind.params[name].label} from ${setup.params[name]} to ${params[name]}`,
    );
    return parts.join(', ') + (over === undefined ? '' : `, over ${counted(over, 'tick')}`);
  }
}
