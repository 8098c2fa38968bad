import * as z from 'zod/mini';
import { InputError } from '../../core/errors.ts';
import { formatCount, readNumber } from '../../core/numbers.ts';
import { TICKS } from '../../core/setup.ts';
import { renameBranch } from '../../history/branches.ts';
import { BUDGET_MEGABYTES, BYTES_PER_MEGABYTE, usageOf } from '../../history/budget.ts';
import { deleteNote, diaryOf, withBurstsJoined } from '../../history/diary.ts';
import { ALL_EDITS, isOnLine } from '../../history/line.ts';
import type { Simulation } from '../../history/simulation.ts';
import { renameSnapshot } from '../../history/snapshots.ts';
import { type CallSet, type Handlers, name, natural, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { Session } from '../session.ts';
import type { Destination, History, TimeCalls } from './messages.ts';

const MOST_NOTE_LENGTH = 2000;
const filledName = name.check(z.minLength(1));

const shapes: CallSet<TimeCalls>['shapes'] = {
  goToTick: z.object({
    sim,
    tick: z.union([natural, z.string()]),
    edits: z.optional(natural),
    follow: z.optional(z.object({ born: natural, place: z.int() })),
  }),
  stepBack: z.object({ sim, ticks: positive }),
  goToSnapshot: z.object({ sim, id: natural }),
  goToEnd: z.object({ sim, branch: natural }),
  cancelJourney: z.object({ sim }),
  undo: z.object({ sim }),
  redo: z.object({ sim }),
  compare: z.object({ sim, branch: z.nullable(natural) }),
  history: z.object({ sim }),
  takeSnapshot: z.object({ sim, name }),
  renameSnapshot: z.object({ sim, id: natural, name: z.nullable(filledName) }),
  renameBranch: z.object({ sim, id: natural, name: filledName }),
  deleteBranch: z.object({ sim, id: natural }),
  addNote: z.object({
    sim,
    tick: natural,
    text: z.string().check(z.trim(), z.minLength(1), z.maxLength(MOST_NOTE_LENGTH)),
  }),
  deleteNote: z.object({ sim, id: natural }),
  pauseAt: z.object({ sim, kinds: z.array(name).check(z.maxLength(100)) }),
  usage: z.object({ sim }),
  setBudget: z.object({ sim, megabytes: z.string() }),
  descent: z.object({ sim }),
  ancestors: z.object({ sim }),
};

function historyOf({ history, position }: Simulation): History {
  const line = history.lineOf(position.branch);
  const snapshots = history.snapshots().flatMap((snapshot) => {
    const { id, name, tick, branch } = snapshot;
    return name === null
      ? []
      : [{ id, name, tick, branch, isOnLine: isOnLine(line, snapshot), thumbnail: history.thumbnail(id) }];
  });
  return { snapshots, branches: history.branches(), diary: withBurstsJoined(diaryOf(history, position.branch)) };
}

async function goToTick(session: Session, { tick, edits = ALL_EDITS, follow }: Destination): Promise<boolean> {
  const { history, position } = session.simulation;
  const wanted = readNumber('The tick', tick, { ...TICKS, min: history.settings.firstTick });
  const hasArrived = await session.goTo({ branch: position.branch, tick: wanted, edits });
  const point = hasArrived && follow && session.simulation.world.genealogy?.find(follow);
  if (point) session.select(point, 0);
  return hasArrived;
}

function stepBack(session: Session, ticks: number): Promise<boolean> | boolean {
  const { history, position } = session.simulation;
  const tick = Math.max(history.settings.firstTick, position.tick - ticks);
  return tick < position.tick && session.goTo({ ...position, tick, edits: ALL_EDITS }, { isStepBack: true });
}

function goToSnapshot(session: Session, id: number): Promise<boolean> {
  const { history, position } = session.simulation;
  const snapshot = history.snapshots().find((each) => each.id === id);
  if (!snapshot) throw new InputError('That snapshot is gone.');
  const branch = isOnLine(history.lineOf(position.branch), snapshot) ? position.branch : snapshot.branch;
  return session.goTo({ branch, tick: snapshot.tick, edits: snapshot.edits });
}

async function takeBack(session: Session, way: 'undo' | 'redo'): Promise<boolean> {
  const { simulation, undo } = session;
  const [text, { tick }] = [undo.offers[way], simulation.position];
  if (text === null) {
    session.tell('info', `There is nothing to ${way}.`);
    return false;
  }
  if (!(await session.travel(way === 'undo' ? (simulation.lastEdit?.tick ?? tick) : tick, undo[way]()))) return false;
  const now = simulation.position.tick;
  const rewound =
    now < tick ? ` The world is back at tick ${formatCount(now)}, and what followed is kept as a branch.` : '';
  session.tell('info', `${way === 'undo' ? 'Undone' : 'Redone'}: ${text.replace(/\.$/, '')}.${rewound}`);
  return true;
}

function handlers(host: Host): Handlers<TimeCalls> {
  /** A change to the file that leaves the world as it is. */
  const change = (sim: number, action: (simulation: Simulation, session: Session) => void): unknown =>
    host.settled(sim, (session) => session.changeHistory(() => action(session.simulation, session)));
  return {
    goToTick: ({ sim, ...destination }) => goToTick(host.session(sim), destination),
    stepBack: ({ sim, ticks }) => host.settled(sim, (session) => stepBack(session, ticks)),
    goToSnapshot: ({ sim, id }) => goToSnapshot(host.session(sim), id),
    goToEnd: ({ sim, branch }) => host.session(sim).goTo(host.committed(sim).history.endOf(branch)),
    cancelJourney: ({ sim }) => host.session(sim).traveller.cancel(),
    undo: ({ sim }) => host.settled(sim, (session) => takeBack(session, 'undo')),
    redo: ({ sim }) => host.settled(sim, (session) => takeBack(session, 'redo')),
    compare: ({ sim, branch }) => host.settled(sim, (session) => session.compare(branch)),
    history: ({ sim }) => historyOf(host.committed(sim)),
    takeSnapshot: ({ sim, name }) => host.settled(sim, (session) => session.takeSnapshot(name)),
    renameSnapshot: ({ sim, id, name }) =>
      change(sim, (simulation) => simulation.write((file) => renameSnapshot(file, id, name))),
    renameBranch: ({ sim, id, name }) =>
      change(sim, (simulation) => simulation.write((file) => renameBranch(file, id, name))),
    deleteBranch: ({ sim, id }) =>
      change(sim, (simulation, { undo }) => {
        simulation.deleteBranch(id);
        undo.forget();
      }),
    addNote: ({ sim, text, tick }) => change(sim, (simulation) => simulation.addNote(text, tick)),
    deleteNote: ({ sim, id }) => change(sim, (simulation) => simulation.write((file) => deleteNote(file, id))),
    pauseAt: ({ sim, kinds }) => host.session(sim).pauseAt(kinds),
    usage: ({ sim }) => usageOf(host.session(sim).simulation.history),
    setBudget: async ({ sim, megabytes }) => {
      const bytes = readNumber('The budget', megabytes, BUDGET_MEGABYTES) * BYTES_PER_MEGABYTE;
      await change(sim, (simulation) => simulation.setBudget(bytes));
      return usageOf(host.session(sim).simulation.history);
    },
    descent: ({ sim }) => host.session(sim).simulation.world.descent?.() ?? null,
    ancestors: ({ sim }) => host.session(sim).simulation.world.genealogy?.ancestors() ?? [],
  };
}

export const timeCalls: CallSet<TimeCalls> = { shapes, handlers };
