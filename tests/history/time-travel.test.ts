// @module-tag slow
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { digestOf } from '../../sim/core/digest.ts';
import { finish } from '../../sim/core/steps.ts';
import { ALL_EDITS } from '../../sim/history/branch-path.ts';
import { applyEdit } from '../../sim/history/edits.ts';
import { emptyTrash, keptBranches, trashOf } from '../../sim/history/trash.ts';
import { Undo } from '../../sim/history/undo.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { failOnDamage, recorded, reopened, SMALL } from './support.ts';

const params = (changes) => ({ type: 'params', params: changes });
const action = (json) => ({ type: 'action', action: json, text: 'By hand' });

const stroke = (n) => ({
  brush: ['release', 'irradiate', 'erase'][n % 3],
  size: 9,
  path: [[n, 20]],
  genome: Array(64).fill(20),
});

/** Each with its nth edit. */
const WORLDS = {
  bots: [SMALL, (n) => (n % 2 ? params({ maxEnergy: 150 - n }) : action(stroke(n)))],
  stones: [{ world: 'stones', width: 6 }, (n) => params({ mutationRate: n / 100 })],
  gomoku: [
    { world: 'gomoku', params: { population: 4, challenges: 1 } },
    (n) =>
      n % 2
        ? params({ mutationRate: n / 101 })
        : action({ do: 'start', opponent: 'classic', colour: n % 4 ? 'white' : 'black' }),
  ],
  life: [
    { world: 'life', width: 40, height: 30, params: { edges: 'open' } },
    (n) =>
      n % 3
        ? action({ type: 'draw', state: 1, brush: 2, path: [n, 3, 9, n] })
        : params({ rule: `B3${4 + (n % 5)}/S23` }),
  ],
};

/** A bare world, with no history, run straight to `last`. Gives each tick's digest, after its edits, and population, before. */
function straightRun(scene, script, last, first = 0) {
  const world = worldOf(scene);
  const digests = [];
  const populations = [];
  for (let tick = 0; tick <= last; tick++) {
    if (tick > 0) world.step();
    populations.push(world.stats().population);
    for (const { edit } of script.filter((each) => each.tick === tick)) applyEdit(world, edit);
    if (tick >= first) digests.push(digestOf(world));
  }
  return { digests, populations };
}

const anyMove = fc.oneof(
  { weight: 3, arbitrary: fc.record({ run: fc.integer({ min: 1, max: 9 }) }) },
  { weight: 3, arbitrary: fc.constant({ edit: true }) },
  { weight: 2, arbitrary: fc.record({ rewind: fc.nat(), branch: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ undo: fc.integer({ min: 1, max: 3 }), redo: fc.nat(3) }) },
  fc.constant({ snapshot: true }),
  { weight: 2, arbitrary: fc.record({ remove: fc.nat() }) },
  fc.record({ restore: fc.nat() }),
  fc.constant({ emptyTrash: true }),
  fc.record({ reopen: fc.constantFrom('after a crash', 'from a save') }),
);

/** Drives a simulation, and keeps its own account of each branch's edits, by name. */
class Trial {
  scripts = new Map([['Main', []]]);
  namesById = new Map();
  straightDigests = new Map();
  made = [];
  count = 0;

  constructor(at, scene, editOf) {
    Object.assign(this, { at, scene, editOf, path: at() });
    this.use(recorded(this.path, scene));
  }

  use(simulation) {
    this.simulation = simulation;
    this.undo = new Undo(simulation, failOnDamage);
  }

  get tick() {
    return this.simulation.position.tick;
  }

  get name() {
    return this.simulation.history.branch(this.simulation.position.branch).name;
  }

  branches() {
    this.simulation.commit();
    return keptBranches(this.simulation.history);
  }

  check() {
    expect(this.branches().map(({ name }) => name)).toContain(this.name);
    const names = this.simulation.history.branches().map(({ id, name }) => {
      expect(this.namesById.get(id) ?? name).toBe(name);
      this.namesById.set(id, name);
      return name;
    });
    for (const name of this.scripts.keys()) if (!names.includes(name)) this.scripts.delete(name);
    expect(digestOf(this.simulation.world)).toBe(this.straightDigest());
  }

  /** Many moves leave the world where it was, or return to where it has been. */
  straightDigest() {
    const { scene, made, tick, straightDigests } = this;
    const key = JSON.stringify([made, tick]);
    if (!straightDigests.has(key)) straightDigests.set(key, straightRun(scene, made, tick, tick).digests[0]);
    return straightDigests.get(key);
  }

  arrive() {
    this.made = this.scripts.get(this.name).filter(({ tick }) => tick <= this.tick);
  }

  edit() {
    const { isInThePast } = this.simulation.playhead.current;
    const edit = this.editOf(++this.count);
    this.simulation.editor.apply(edit);
    expect(this.scripts.has(this.name)).toBe(!isInThePast);
    this.made = [...this.made, { tick: this.tick, edit }];
    this.scripts.set(this.name, this.made);
  }

  takeBack(undos, redos) {
    const left = [];
    const settle = (seek, made, tick) => {
      const before = this.name;
      finish(seek);
      expect(this.tick).toBe(tick);
      if (this.name === before || !this.scripts.has(this.name)) this.scripts.set(this.name, made);
      this.made = made;
      this.check();
    };
    while (left.length < undos && this.made.length > 0) {
      left.push([this.made, this.tick]);
      settle(this.undo.undo(), this.made.slice(0, -1), this.made.at(-1).tick);
    }
    for (const [made, tick] of left.toReversed().slice(0, redos)) settle(this.undo.redo(), made, tick);
  }

  reopen(how) {
    const { position } = this.simulation;
    if (how === 'from a save') {
      this.path = this.at();
      this.simulation.saver.saveCopy(this.path);
    }
    this.simulation.close();
    this.use(reopened(this.path));
    this.simulation.recordInPlace();
    expect(this.simulation.position).toEqual(position);
  }

  make(move) {
    const { simulation } = this;
    const branches = this.branches();
    if (move.run) {
      run(simulation, move.run);
      this.arrive();
    }
    if ('rewind' in move) {
      const { id, lastTick } = branches[move.branch % branches.length];
      simulation.playhead.goTo({ branch: id, tick: move.rewind % (lastTick + 1), edits: ALL_EDITS }, failOnDamage);
      this.arrive();
    }
    if (move.edit) this.edit();
    if (move.undo) this.takeBack(move.undo, move.redo);
    if (move.snapshot) simulation.saver.snapshot({ name: 'kept', thumbnail: null });
    if (move.reopen) this.reopen(move.reopen);
    const others = branches.filter(({ id }) => id !== simulation.position.branch);
    if ('remove' in move && others.length > 0) {
      this.undo.delete({ kind: 'branch', id: others[move.remove % others.length].id });
      expect(this.branches()).toHaveLength(others.length);
    }
    const trash = 'restore' in move ? trashOf(simulation.history) : [];
    if (trash.length > 0) {
      this.undo.restore(trash[move.restore % trash.length]);
      expect(this.branches()).toHaveLength(branches.length + 1);
    }
    if (move.emptyTrash) {
      simulation.commit(emptyTrash);
      this.use(simulation);
      expect(simulation.history.branches()).toEqual(branches);
    }
    this.check();
  }

  checkEveryTick() {
    const { simulation, scene, scripts } = this;
    const { history } = simulation;
    for (const { id, name, lastTick } of this.branches()) {
      const { digests, populations } = straightRun(scene, scripts.get(name), lastTick);
      simulation.playhead.goTo({ branch: id, tick: 0, edits: ALL_EDITS }, failOnDamage);
      expect(digests.map((_, tick) => digestOf(run(simulation, Math.min(tick, 1)).world))).toEqual(digests);
      const ticks = digests.map((_, tick) => tick);
      expect(history.generationsAt(history.branchPath(id), ticks).map((row) => row[1])).toEqual(populations);
    }
    expect(verifyHistory(history, 1)).toBe(history.snapshots().length);
  }
}

it.each([
  ['bots', 14],
  ['stones', 5],
  ['life', 5],
  ['gomoku', 3],
])(
  '%s: every tick equals a straight run’s, whatever is edited, undone, rewound, forked, deleted and saved',
  async (world, numRuns) => {
    const folder = scratchFolder();
    let files = 0;
    let mostBranches = 0;
    const holds = fc.property(fc.array(anyMove, { minLength: 20, maxLength: 35 }), (moves) => {
      const trial = new Trial(() => folder(`${files++}.vivarium`), ...WORLDS[world]);
      for (const move of moves) trial.make(move);
      trial.checkEveryTick();
      trial.simulation.close();
      mostBranches = Math.max(mostBranches, trial.scripts.size);
    });
    await fc.assert(holds, { numRuns });
    expect(mostBranches).toBeGreaterThan(2);
  },
);
