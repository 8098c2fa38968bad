// Finds in a stored run the moment and the place that are to be replayed.
import type { Box } from '../core/changes/messages.ts';
import type { FamilyFacts } from '../core/descent.ts';
import { InputError } from '../core/errors.ts';
import { headsOf } from '../genetics/descent/creatures.ts';
import type { Genome } from '../genetics/genome.ts';
import { consensusOf } from '../genetics/genome.ts';
import { type Engine, engineOf } from '../genetics/grid/engine-of.ts';
import { ALL_EDITS } from '../history/branch-path.ts';
import { type Replay, startReplay } from '../history/replay.ts';
import { WorldFile } from '../history/world-file.ts';
import { type BoxCounter, bestBox, boxSize, counterOf } from './boxes.ts';
import { cutOut, groundOf, type RepeatedChange } from './cut-out.ts';
import { commonestOf } from './genomes.ts';
import { descendantsIn, genomeAt, type Lineage } from './members.ts';
import type { Counts, Setting } from './replay.ts';

/** A family in a stored run. */
export interface Subject extends Lineage, Pick<FamilyFacts, 'parent'> {
  readonly path: string;
  readonly branch: number;
  readonly name: string;
  /** The tick at which it had the most members, and the first at which it came near that. */
  readonly peak: number;
  readonly top: number;
}

export interface FoundRise {
  readonly setting: Setting;
  /** In the box, at the start and the end of the stretch as it really went. */
  readonly before: Counts;
  readonly after: Counts;
  /** The factor by which the family grew in the whole world in so many ticks, on average over its rise. */
  readonly growth: number;
  /** The edits and planned changes in the stretch that no replay has. */
  readonly leftOut: number;
}

/** A rise is replayed from when the family had between these shares of its numbers at the top. */
const EARLIEST = 1 / 8;
const LATEST = 1 / 3;
const FEWEST_MEMBERS = 12;
const MOST_PROBES = 6;
/** A family that grew by less has had no rise. */
const LEAST_GROWTH = 1.25;
/** Cells times ticks in one replay. */
const MOST_WORK = 4_000_000;
const LEAST_TICKS = 300;
const KNOCKOUT_TICKS = 300;

function open({ path, branch }: Subject, tick: number): Replay {
  const target = { branch, tick, edits: ALL_EDITS };
  // The file is closed at once: a long read would keep a live run from checkpointing its WAL.
  const replay = WorldFile.read(path, (file) => startReplay(file, target, 1, () => undefined));
  replay.runTo(target);
  return replay;
}

function lookAt<T>(subject: Subject, tick: number, look: (engine: Engine, members: number[]) => T): T {
  const engine = engineOf(open(subject, tick).world);
  const seen = look(engine, descendantsIn(engine, subject));
  engine.dispose();
  return seen;
}

const headsOfTrade = ({ grid }: Engine, trade: string | null): number[] =>
  headsOf(grid, (head) => grid.tradeOf(head) === trade);

function countersOf(engine: Engine, lineage: Lineage): Record<keyof Counts, BoxCounter> {
  return {
    members: counterOf(engine, descendantsIn(engine, lineage)),
    ofTrade: counterOf(engine, headsOfTrade(engine, lineage.trade)),
    all: counterOf(engine, headsOf(engine.grid)),
  };
}

const countsIn = (box: Box, { members, ofTrade, all }: Record<keyof Counts, BoxCounter>): Counts => ({
  members: members(box),
  ofTrade: ofTrade(box),
  all: all(box),
});

/** Halves the time since its founder until the family is small, but past the first chances of dying out. */
function findStart(subject: Subject, atTop: number, onProgress: (share: number) => void): number {
  const countAt = (tick: number): number => lookAt(subject, tick, (_, members) => members.length);
  const least = Math.max(FEWEST_MEMBERS, atTop * EARLIEST);
  let early = subject.founder.born;
  let late = subject.top;
  if (countAt(early) >= least) return early;
  for (let probe = 1; probe <= MOST_PROBES; probe++) {
    const middle = (early + late) >> 1;
    const count = countAt(middle);
    onProgress(probe / MOST_PROBES);
    if (count < least) early = middle;
    else if (count > Math.max(2 * least, atTop * LATEST)) late = middle;
    else return middle;
  }
  return late < subject.top ? late : early;
}

/** Runs the real world on, and notes what befell it. */
function follow(replay: Replay, to: number): { readonly changes: RepeatedChange[]; readonly leftOut: number } {
  const engine = engineOf(replay.world);
  const changes: RepeatedChange[] = [];
  let { params } = engine.setup;
  let ground = groundOf(engine);
  let leftOut = 0;
  const noteChanges = (tick: number): void => {
    for (const { change } of engine.calendar.made) {
      if (change.kill && !change.kill.area) changes.push({ tick, kill: change.kill });
      else if (!change.params && !change.ground) leftOut++;
    }
  };
  for (let tick = engine.setup.tick + 1; tick <= to; tick++) {
    engine.step();
    noteChanges(tick);
    let isTouched = engine.calendar.made.length > 0;
    for (let next = replay.editList.get(replay.edits + 1); next?.tick === tick; ) {
      replay.catchUp(next.number);
      if (next.edit.type === 'calendar') noteChanges(tick);
      if (next.edit.type === 'action') leftOut++;
      isTouched = true;
      next = replay.editList.get(replay.edits + 1);
    }
    if (engine.setup.params !== params) {
      params = engine.setup.params;
      changes.push({ tick, params });
    }
    if (isTouched && Buffer.compare(ground, groundOf(engine)) !== 0) {
      ground = groundOf(engine);
      changes.push({ tick, ground });
    }
  }
  return { changes, leftOut };
}

/** Null if the family never rose. */
export function findRise(subject: Subject, onProgress: (share: number) => void): FoundRise | null {
  const { trade, top } = subject;
  const winners = lookAt(subject, top, (engine, members) => ({
    count: members.length,
    genome: consensusOf(members.values().map((head) => genomeAt(engine, head))),
  }));
  const from = findStart(subject, winners.count, (share) => onProgress(share / 2));
  const replay = open(subject, from);
  const engine = engineOf(replay.world);
  try {
    const atStart = descendantsIn(engine, subject).length;
    if (atStart === 0 || winners.count < atStart * LEAST_GROWTH) return null;
    const size = boxSize(engine.setup, headsOfTrade(engine, trade).length);
    const ticks = Math.min(top - from, Math.max(LEAST_TICKS, Math.round(MOST_WORK / (size.width * size.height))));
    const before = countersOf(engine, subject);
    const { changes, leftOut } = follow(replay, from + ticks);
    const after = countersOf(engine, subject);
    // Where it gained most, with no credit for more than it can have bred there: the rest came from outside.
    const box = bestBox(engine.setup, size, (each) => {
      const members = before.members(each);
      const room = 1 - members / Math.max(1, before.all(each));
      return members === 0 ? -Infinity : Math.min(after.members(each) - members, 4 * members) * room;
    });
    const part = lookAt(subject, from, (start, members) => cutOut(start, box, members));
    // A gene that hardly any had yet cannot be put back.
    const local = consensusOf(part.members.map(({ genome }) => genome));
    const genome: Genome = winners.genome.map((gene, position) =>
      4 * part.members.filter((bot) => bot.genome[position] === gene).length >= part.members.length
        ? gene
        : local[position],
    );
    return {
      setting: { cutOut: part, ticks, changes, genome, trade },
      before: countsIn(box, before),
      after: countsIn(box, after),
      growth: (winners.count / atStart) ** (ticks / (top - from)),
      leftOut,
    };
  } finally {
    engine.dispose();
  }
}

/** Where the family was thickest at its height. Every member there is given its commonest genome. */
export function findHome(subject: Subject): Setting {
  return lookAt(subject, subject.peak, (engine, descendants) => {
    const { grid, families, setup } = engine;
    const ownFounder = (head: number): boolean => {
      const family = families.familyOf(grid.genotypeOf(head));
      const { born, place } = families.tree.originOf(family?.founder ?? grid.genotypeOf(head));
      return born === subject.founder.born && place === subject.founder.place;
    };
    const members = descendants.filter(ownFounder);
    if (members.length === 0) throw new InputError(`${subject.name} has never had a member of its own.`);
    const genome = commonestOf(members.values().map((head) => genomeAt(engine, head)));
    const box = bestBox(setup, boxSize(setup, headsOfTrade(engine, subject.trade).length), counterOf(engine, members));
    const part = cutOut(engine, box, members);
    return { cutOut: part, ticks: KNOCKOUT_TICKS, changes: [], genome, trade: subject.trade };
  });
}
