// A world's changes that are still to come or under way. It makes each as the world reaches its tick.
import { causeOf, InputError } from '../errors.ts';
import type { EventKind, WorldEvent } from '../events.ts';
import { canonicalJson, type Lists, type ListTable, readItems } from '../lists.ts';
import { changesTo, checkTogether, type Params, type ParamTable } from '../params.ts';
import { mix, type Stream, streamAt, streamOf } from '../random.ts';
import { isRecord, lowerKeys } from '../scene-lists.ts';
import type { Setup } from '../state.ts';
import { counted, sentence } from '../words.ts';
import { describeMove, describeSpan } from './describe.ts';
import { asPlanned, type CellOutcome, type Change, isUnderWay, type MadeChange, repeatOf, spanOf } from './messages.ts';
import { checkCalendar } from './read.ts';

/** What a calendar needs of its world. */
export interface Changeable {
  readonly kind: { readonly params: ParamTable; readonly lists?: ListTable };
  readonly setup: Setup;
  setParams(params: Params): void;
  /** For a world with cell changes. All its chance must come from `stream`. One that is under way is taken back. */
  changeCells?(change: Change, stream: Stream): CellOutcome;
}

/** An edit of the calendar. A change that is added with the world's tick, or with none, is made at once. */
export interface CalendarEdit {
  /** They take the place of the first that is removed, or else go last. */
  readonly add: readonly unknown[];
  /** As the calendar listed them, now or at an earlier tick. One that was to last a while is taken back at once. */
  readonly remove: readonly unknown[];
}

export const PLANNED_EVENT: EventKind = { name: 'planned', label: 'A planned change' };

/** The purpose of the changes' random streams. It differs from those of every world's rules. */
const FOR_CHANGES = 200;
/** A change that repeats sooner than either would flood the diary, so only its last time is told. */
const LEAST_TICKS_BETWEEN_TOLD = 250;
const TICKS_FOR_EACH_THAT_REPEATS = 50;
const MOST_TOLD_IN_A_TICK = 5;
/** Of a parameter on a ramp, so that it stays readable. */
const RAMP_DIGITS = 6;

/** It follows from what the change does, and not from when it repeats, what it is called or where it is listed. */
function streamFor({ seed, tick }: Setup, { kill, release, ground, wall }: Change): Stream {
  const text = canonicalJson([kill, release, ground, wall]);
  const hash = Array.from(text).reduce((sum, character) => mix(sum + character.charCodeAt(0)), 0);
  return streamAt(streamOf(seed, tick, FOR_CHANGES), hash);
}

/** The same whether or not it is under way, and for one that repeats, whichever time is next. */
function identityOf(change: Change): string {
  const { tick, every } = change;
  return canonicalJson({ ...asPlanned(change), tick: every === undefined ? tick : tick % every });
}

/** For each of `wanted`, its index in `changes`, or -1. No index comes twice. */
export function indicesOf(wanted: readonly unknown[], changes: readonly Change[]): number[] {
  if (wanted.length === 0) return [];
  const byIdentity = Map.groupBy(changes.keys(), (index) => identityOf(changes[index]));
  return wanted.map((change) => byIdentity.get(identityOf((change ?? {}) as Change))?.shift() ?? -1);
}

/** The next tick after `now` at which it has something to do. */
function dueAfter(now: number, change: Change): number {
  const { tick, over = 0, lasts = 0 } = change;
  if (!isUnderWay(change)) return tick;
  return now < tick + over ? now + 1 : Math.max(now + 1, tick + lasts);
}

export const sharesParams = ({ params = {} }: Change, other: Change): boolean =>
  Object.keys(params).some((name) => other.params?.[name] !== undefined);

const mapped = (changes: readonly Change[], next: (change: Change) => Change | null): Change[] =>
  changes.map(next).filter((change) => change !== null);

export class Calendar {
  /** The world's `lists`. Setting its changes makes those that are due. */
  readonly lists: Lists;
  /** By the last tick, or by the last edit of the calendar since. */
  made: readonly MadeChange[] = [];
  /** The latest that were worth telling of, at whatever tick. */
  lastTold: readonly MadeChange[] = [];
  /** Goes up whenever `pending` changes. */
  version = 0;
  /** The next tick at which anything is to be done. */
  nextDue: number = Number.POSITIVE_INFINITY;
  private told: readonly MadeChange[] = [];
  private changes: readonly Change[] = [];

  constructor(private readonly world: Changeable) {
    const access = {
      get: () => this.changes,
      set: (changes: Change[]): void => {
        this.version++;
        this.replace(changes, []);
      },
      enumerable: true,
    };
    this.lists = Object.defineProperty({}, 'changes', access);
  }

  /** In the order in which those of one tick are made. */
  get pending(): readonly Change[] {
    return this.changes;
  }

  get canChangeCells(): boolean {
    return this.world.changeCells !== undefined;
  }

  /** The last tick's changes, for the diary. */
  get events(): WorldEvent[] {
    const texts = this.told.slice(0, MOST_TOLD_IN_A_TICK).map(({ change: { name }, text, isEnd }) => {
      const subject = isEnd ? `${name ?? 'A planned change'} ends` : (name ?? 'As planned');
      return `${subject}: ${text}`;
    });
    const others = this.told.length - texts.length;
    if (others > 0) texts.push(`As planned: ${counted(others, 'more change')}`);
    return texts.map((text) => ({ kind: PLANNED_EVENT.name, text: sentence(text) }));
  }

  /** A world calls it at the end of each tick. */
  makeDue(): void {
    const now = this.world.setup.tick;
    if (now >= this.nextDue) {
      const before = this.changes;
      const made: MadeChange[] = [];
      // What is under way moves first, so that a change which begins as another ends finds what that one left.
      this.replace(
        mapped(before, (change) => (isUnderWay(change) ? this.advance(change, made) : change)),
        made,
      );
      if (made.length > 0 || before.some((change, index) => change !== this.changes[index])) this.version++;
    } else if (this.made.length > 0) {
      this.made = [];
      this.told = [];
    }
  }

  /** Checks changes that are to be added, and gives each its tick and its proper spelling. */
  read(given: readonly unknown[]): Change[] {
    const { kind, setup } = this.world;
    const timed = given.map((change) => (isRecord(change) ? { tick: setup.tick, ...lowerKeys(change) } : change));
    return readItems('changes', (kind.lists as ListTable).changes, setup, timed) as Change[];
  }

  /** Checks an edit, and returns what applies it. */
  plan({ add, remove }: CalendarEdit): () => void {
    const indices = indicesOf(remove, this.changes);
    if (indices.includes(-1)) throw new InputError('That change is no longer planned.');
    const isRemoved = new Set(indices);
    const added = this.read(add);
    const changes = this.changes.flatMap((change, index) =>
      index === indices[0] ? added : isRemoved.has(index) ? [] : change,
    );
    const all = indices.length > 0 ? changes : changes.concat(added);
    checkCalendar(all, this.world.setup);
    const calledOff = this.changes.filter(
      (change, index) => isRemoved.has(index) && isUnderWay(change) && change.lasts,
    );
    return () => {
      const made: MadeChange[] = [];
      for (const change of calledOff.toReversed()) this.takeBack({ ...change, over: undefined }, made);
      this.version++;
      this.replace(all, made);
    };
  }

  /** Lets `edit` work on the ground as it would be without the changes that are under way, and lays them over the result. */
  beneathChanges(edit: () => void): void {
    for (const change of this.changes.toReversed()) if (change.found) this.changeCells(change);
    edit();
    this.version++;
    this.changes = this.changes.map((change) => {
      const { found, ground, ...rest } = change;
      if (!found) return change;
      return { ...change, found: this.changeCells({ ...rest, ground: { ...ground, area: found.area } }).found };
    });
  }

  /** Begins those that are due. */
  private replace(changes: readonly Change[], made: MadeChange[]): void {
    const now = this.world.setup.tick;
    const holders = changes.filter(({ from, lasts }) => from && lasts);
    const begun = mapped(changes, (change) =>
      change.tick > now || isUnderWay(change) ? change : this.begin(change, holders, made),
    );
    this.settle(begun, made);
  }

  private settle(changes: readonly Change[], made: readonly MadeChange[]): void {
    const now = this.world.setup.tick;
    const repeating = changes.filter(({ every }) => every !== undefined).length;
    const leastGap = Math.max(LEAST_TICKS_BETWEEN_TOLD, TICKS_FOR_EACH_THAT_REPEATS * repeating);
    this.changes = changes;
    this.made = made;
    this.told = made.filter(({ change }) => Number(change.every) >= leastGap || !repeatOf(change));
    if (this.told.length > 0) this.lastTold = this.told.slice(0, MOST_TOLD_IN_A_TICK);
    this.nextDue = changes.reduce((soonest, each) => Math.min(soonest, dueAfter(now, each)), Number.POSITIVE_INFINITY);
  }

  /** This and `begin` return what takes its place in the calendar. */
  private advance(change: Change, made: MadeChange[]): Change | null {
    const { params, from, over = 0, lasts } = change;
    const now = this.world.setup.tick;
    const age = now - change.tick;
    if (params && from && age <= over) this.ramp(from, params, age, over);
    if (age === lasts) this.takeBack(change, made);
    else if (params && from && lasts !== undefined && age > lasts) this.ramp(params, from, age - lasts, over);
    return age < spanOf(change) ? change : repeatOf(change);
  }

  /** `holders` are the changes under way that are to put parameters back. */
  private begin(change: Change, holders: Change[], made: MadeChange[]): Change | null {
    const { setup } = this.world;
    const { tick } = setup;
    const { params } = change;
    if (!params) {
      const { found, ...outcome } = this.changeCells(change);
      made.push({ tick, change: outcome.change, text: outcome.text + describeSpan(change) });
      return found ? { ...change, found } : repeatOf(change);
    }
    // It would take the other's passing values for the usual ones, and leave the world with them.
    const holder = change.lasts && holders.find((other) => sharesParams(change, other));
    if (holder) {
      made.push({ tick, change, text: `changed nothing, since ${holder.name ?? 'another change'} is under way` });
      return repeatOf(change);
    }
    if (change.lasts) holders.push(change);
    const from = Object.fromEntries(Object.keys(params).map((name) => [name, setup.params[name]]));
    made.push({ tick, change, text: this.startMove(change, params) });
    return spanOf(change) > 0 ? { ...change, from } : repeatOf(change);
  }

  private takeBack(change: Change, made: MadeChange[]): void {
    const { tick } = this.world.setup;
    const { from, over } = change;
    const outcome = from ? { change, text: this.startMove({ tick, over }, from) } : this.changeCells(change);
    made.push({ tick, change: asPlanned(outcome.change), text: outcome.text, isEnd: true });
  }

  private changeCells(change: Change): CellOutcome {
    return this.world.changeCells?.(change, streamFor(this.world.setup, change)) ?? { change, text: '' };
  }

  /** Sets the parameters, unless a ramp is to. Returns what it did. */
  private startMove(timing: Change, to: Params): string {
    const { kind, setup } = this.world;
    try {
      // They went together when it was planned, but others may have changed since.
      checkTogether(kind.params, { ...setup.params, ...to });
    } catch (error) {
      return `changed nothing. ${causeOf(error).replace(/\.$/, '')}`;
    }
    const text = `${describeMove(kind.params, setup.params, to, timing.over)}${describeSpan(timing)}`;
    if (timing.over === undefined) this.setParams(to);
    return text;
  }

  private ramp(from: Params, to: Params, done: number, over: number): void {
    const values = Object.keys(to).map((name) => {
      const between = Number(from[name]) + ((Number(to[name]) - Number(from[name])) * done) / over;
      const isWhole = this.world.kind.params[name].type === 'integer';
      return [name, isWhole ? Math.round(between) : Number(between.toPrecision(RAMP_DIGITS))];
    });
    this.setParams(done >= over ? to : Object.fromEntries(values));
  }

  private setParams(wanted: Params): void {
    const { kind, setup } = this.world;
    const changed = changesTo(kind.params, setup.params, wanted);
    if (Object.keys(changed).length > 0) this.world.setParams({ ...setup.params, ...changed });
  }
}
