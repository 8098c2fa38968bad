import * as z from 'zod/mini';
import { formatCount, readNumber } from '../../core/numbers.ts';
import { TICKS } from '../../core/setup.ts';
import { ALL_EDITS, isOnPath } from '../../history/branch-path.ts';
import { BUDGET_MEGABYTES, BYTES_PER_MEGABYTE, usageOf } from '../../history/budget.ts';
import { addNote, setBudget } from '../../history/history-changes.ts';
import type { Simulation } from '../../history/simulation.ts';
import {
  ITEM_KINDS,
  keptBranch,
  keptBranches,
  keptSnapshot,
  keptSnapshots,
  renameBranch,
  trashOf,
} from '../../history/trash.ts';
import { type CallSet, type Handlers, name, natural, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { Session } from '../session.ts';
import type { Destination, DiaryUpdate, History, TimeCalls } from './messages.ts';

const MOST_NOTE_LENGTH = 2000;
const filledName = name.check(z.minLength(1));
const item = z.object({ sim, kind: z.enum(ITEM_KINDS), id: natural });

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
  cancelSeek: z.object({ sim }),
  undo: z.object({ sim }),
  redo: z.object({ sim }),
  compare: z.object({ sim, branch: z.nullable(natural) }),
  swapBranches: z.object({ sim }),
  history: z.object({ sim, diaryVersion: z.optional(natural) }),
  takeSnapshot: z.object({ sim, name }),
  renameBranch: z.object({ sim, id: natural, name: filledName }),
  addNote: z.object({
    sim,
    tick: natural,
    text: z.string().check(z.trim(), z.minLength(1), z.maxLength(MOST_NOTE_LENGTH)),
  }),
  deleteItem: item,
  restoreItem: item,
  pauseAt: z.object({ sim, kinds: z.array(name).check(z.maxLength(100)) }),
  usage: z.object({ sim }),
  setBudget: z.object({ sim, megabytes: z.string() }),
  descent: z.object({ sim }),
  ancestors: z.object({ sim }),
};

function historyOf({ history, position }: Simulation, diary: DiaryUpdate): History & DiaryUpdate {
  const path = history.branchPath(position.branch);
  const snapshots = keptSnapshots(history).map((snapshot) => {
    const { id, name, tick, keptBranch: branch } = snapshot;
    return { id, name, tick, branch, isOnPath: isOnPath(path, snapshot), thumbnail: history.thumbnail(id) };
  });
  return { snapshots, branches: keptBranches(history), trash: trashOf(history), ...diary };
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
  const snapshot = keptSnapshot(history, id);
  const branch = isOnPath(history.branchPath(position.branch), snapshot) ? position.branch : snapshot.keptBranch;
  return session.goTo({ branch, tick: snapshot.tick, edits: snapshot.edits });
}

async function undoOrRedo(session: Session, way: 'undo' | 'redo'): Promise<boolean> {
  const { simulation, undo } = session;
  const text = undo.offers[way];
  const { tick } = simulation.position;
  if (text === null) {
    session.tell('info', `There is nothing to ${way}.`);
    return false;
  }
  const target = way === 'undo' ? (simulation.editor.lastEdit?.tick ?? tick) : tick;
  if (undo.deletionDue(way)) session.changeHistory(() => undo.reverseDeletion(way));
  else if (!(await session.seek(target, undo[way]()))) return false;
  const now = simulation.position.tick;
  const rewound =
    now < tick ? ` The world is back at tick ${formatCount(now)}, and what followed is kept as a branch.` : '';
  session.tell('info', `${way === 'undo' ? 'Undone' : 'Redone'}: ${text.replace(/\.$/, '')}.${rewound}`);
  return true;
}

function handlers(host: Host): Handlers<TimeCalls> {
  /** A change to the file that leaves the world as it is. */
  const change = (sim: number, action: (simulation: Simulation, session: Session) => void): unknown =>
    host.order.settled(sim, (session) => session.changeHistory((simulation) => action(simulation, session)));
  return {
    goToTick: ({ sim, ...destination }) => host.order.afterSnapshot(sim, (session) => goToTick(session, destination)),
    stepBack: ({ sim, ticks }) => host.order.settled(sim, (session) => stepBack(session, ticks)),
    goToSnapshot: ({ sim, id }) => host.order.afterSnapshot(sim, (session) => goToSnapshot(session, id)),
    goToEnd: ({ sim, branch }) =>
      host.order.afterSnapshot(sim, (session) => {
        const { history } = host.committed(sim);
        return session.goTo(history.endOf(keptBranch(history, branch).id));
      }),
    cancelSeek: ({ sim }) => host.session(sim).activity.cancelSeek(),
    undo: ({ sim }) => host.order.settled(sim, (session) => undoOrRedo(session, 'undo')),
    redo: ({ sim }) => host.order.settled(sim, (session) => undoOrRedo(session, 'redo')),
    compare: ({ sim, branch }) => host.order.settled(sim, (session) => session.compare(branch)),
    swapBranches: ({ sim }) => host.order.settled(sim, (session) => session.swapBranches()),
    history: ({ sim, diaryVersion }) =>
      host.order.betweenTicks(sim, ({ diary }) => {
        const simulation = host.committed(sim);
        return historyOf(simulation, diary.update(simulation.position.branch, diaryVersion));
      }),
    takeSnapshot: ({ sim, name }) => host.order.settled(sim, (session) => session.takeSnapshot(name)),
    renameBranch: ({ sim, id, name }) =>
      change(sim, (simulation) => simulation.commit((file) => renameBranch(file, id, name))),
    addNote: ({ sim, text, tick }) => change(sim, (simulation) => addNote(simulation, text, tick)),
    deleteItem: ({ sim, ...item }) => change(sim, (_, { undo }) => undo.delete(item)),
    restoreItem: ({ sim, ...item }) => change(sim, (_, { undo }) => undo.restore(item)),
    pauseAt: ({ sim, kinds }) => host.session(sim).playback.pauseAt(kinds),
    usage: ({ sim }) => usageOf(host.midTick(sim).simulation.history),
    setBudget: async ({ sim, megabytes }) => {
      const bytes = readNumber('The budget', megabytes, BUDGET_MEGABYTES) * BYTES_PER_MEGABYTE;
      await change(sim, (simulation) => setBudget(simulation, bytes));
      return usageOf(host.session(sim).simulation.history);
    },
    descent: ({ sim }) => host.order.betweenTicks(sim, ({ simulation }) => simulation.world.descent?.() ?? null),
    ancestors: ({ sim }) =>
      host.order.betweenTicks(sim, ({ simulation }) => simulation.world.genealogy?.ancestors() ?? []),
  };
}

export const timeCalls: CallSet<TimeCalls> = { shapes, handlers };
