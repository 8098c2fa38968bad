// Makes edits to a simulation's world. An edit in the past starts a branch, so that the stored future is kept.
import type { CalendarEdit } from '../core/changes/calendar.ts';
import type { StrikeName } from '../core/changes/messages.ts';
import { changesTo, type Params, type ParamValue } from '../core/params.ts';
import { nameForEdit, nameForOmission } from './branch-names.ts';
import { ownerOf } from './branch-path.ts';
import { dropEditsAfter, eraseBranch, forkBranch, isBare } from './branches.ts';
import { giveBackFreePages } from './database.ts';
import { calendarOf, type Edit, planAction, type StampedEdit } from './edits.ts';
import { generationRow, insertGenerations } from './generations.ts';
import type { Playhead } from './playhead.ts';
import type { Recording } from './recorder.ts';
import { keptBranches } from './trash.ts';
import type { WorldFile } from './world-file.ts';

interface Fork {
  readonly branch: number;
  /** The name that it was given at first. */
  readonly name: string;
  /** The branch that the world was on before. */
  readonly from: number;
}

export class Editor {
  /** How many edits have been made since the simulation was opened, on any branch. */
  editsMade = 0;
  /** The last branch that an edit started. */
  private lastFork: Fork | null = null;

  constructor(
    private readonly playhead: Playhead,
    private readonly recording: Recording,
  ) {}

  /** The last edit before the present moment. */
  get lastEdit(): StampedEdit | undefined {
    const { replay } = this.playhead.current;
    return replay.editList.get(replay.edits);
  }

  /** Takes checked values. Where none differs from the world's, no edit is made. */
  setParams(wanted: Params): void {
    const { kind, setup } = this.playhead.current.world;
    const params = changesTo(kind.params, setup.params, wanted);
    const names = Object.keys(params);
    if (names.length === 0) return;
    const before = Object.fromEntries(names.map((name) => [name, setup.params[name]]));
    const wasPlanned = names.some((name) => before[name] !== this.lastValueByHand(name));
    this.apply({ type: 'params', params, ...(wasPlanned && { before }) });
  }

  /** The value that a parameter would have without the calendar. */
  private lastValueByHand(name: string): ParamValue | undefined {
    const { editList, edits } = this.playhead.current.replay;
    for (let number = edits; number > 0; number--) {
      const edit = editList.get(number)?.edit;
      if (edit?.type === 'params' && name in edit.params) return edit.params[name];
    }
    return this.recording.recorder?.file.firstParams()[name];
  }

  /** A change by hand, which the world checks. */
  act(action: unknown): void {
    const { text, changesNothing } = planAction(this.playhead.current.world, action);
    if (!changesNothing) this.apply({ type: 'action', action, text });
  }

  /** Adds and removes planned changes, and makes those that are for now. `text` is for the list of changes. */
  editCalendar({ add, remove }: CalendarEdit, text: string, strike?: StrikeName): void {
    const calendar = calendarOf(this.playhead.current.world);
    calendar.plan({ add, remove });
    this.apply({ type: 'calendar', add: calendar.read(add), remove, text, strike });
  }

  /** Takes an edit that is known to be valid for the world as it stands. */
  apply(edit: Edit): void {
    const { current } = this.playhead;
    const from = current.branch;
    if (current.isInThePast) this.fork(nameForEdit(current.world.kind, edit, current.world.setup.params));
    const { branch } = current;
    if (branch !== from) this.lastFork = { branch, name: this.recording.history.branch(branch).name, from };
    current.edit(edit, this.recording.recorder);
    this.editsMade++;
  }

  /** Afterwards this moment is the end of the current branch. */
  forkIfInThePast(): void {
    const { isInThePast, world, replay } = this.playhead.current;
    const { tick, params } = world.setup;
    if (isInThePast) this.fork(nameForOmission(world.kind, tick, replay.editList.get(replay.edits + 1), params));
  }

  /** Starts a branch at this moment, and goes on with it. */
  fork(name: string): void {
    const { current } = this.playhead;
    const at = current.position;
    const fork = (file: WorldFile): number => {
      // Opening a branch needs the statistics of its last tick, and thinning may have dropped this tick's.
      const row = generationRow(current.world, ownerOf(file.branchPath(at.branch), { ...at, edits: 0 }));
      insertGenerations(file.db, file.kind, [row], 'IGNORE');
      return forkBranch(file, at, name);
    };
    current.endHere(this.recording.recorder?.commit(fork) ?? at.branch);
  }

  /** Makes this moment the end of the branch, by dropping the edits after it. `isDroppableEdit` must hold for them. */
  dropLaterEdits(): void {
    const { current } = this.playhead;
    this.recording.recorder?.commit((file) => dropEditsAfter(file, current.position));
    current.endHere(current.branch);
    this.undoFork();
  }

  /** Erases the branch that a dropped edit started, unless the user has added to it, renamed it or is comparing. */
  private undoFork(): void {
    const { current, compared } = this.playhead;
    const { history } = this.recording;
    if (this.lastFork?.branch !== current.branch || this.lastFork.from === compared?.branch) return;
    const { branch, name, from } = this.lastFork;
    if (!isBare(history, branch) || history.branch(branch).name !== name) return;
    if (!keptBranches(history).some(({ id }) => id === from)) return;
    current.follow(history, from);
    this.eraseBareBranch(branch);
  }

  /** For a branch that holds nothing, and that is not the current one. */
  eraseBareBranch(id: number): void {
    this.recording.recorder?.commit((file) => {
      eraseBranch(file, id);
      giveBackFreePages(file.db);
    });
    this.lastFork = null;
    if (id === this.playhead.compared?.branch) this.playhead.stopComparing();
  }
}
