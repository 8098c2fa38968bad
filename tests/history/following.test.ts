import { expect, it } from 'vitest';
import { ALL_EDITS } from '../../sim/history/branch-path.ts';
import { Gene } from '../../sim/worlds/bots/commands.ts';
import { Gene as WildGene } from '../../sim/worlds/wild/commands.ts';
import { run, scratchFolder, worldOf } from '../support/worlds.ts';
import { CALM } from '../worlds/bots/support.ts';
import { genomeOf } from '../worlds/wild/support.ts';
import { failOnDamage, recorded } from './support.ts';

const all = (gene) => Array(64).fill(gene);
/** Wherever the pointer lands it finds the command, which is also its own operand. */
const directionOf = (gene) => gene % 8;
const placeOf = ({ x, y }) => ({ x, y });
const heads = (world) => [...world.contents().bots];

function goTo(simulation, tick) {
  simulation.playhead.goTo({ branch: simulation.position.branch, tick, edits: ALL_EDITS }, failOnDamage);
  return simulation.world.selection();
}

it.each([
  ['bots', all(Gene.bite), all(Gene.rest), directionOf(Gene.bite)],
  ['wild', genomeOf('hunter', all(WildGene.bite)), genomeOf('grazer'), directionOf(WildGene.bite)],
])('goes on with the killer in %s', (name, hunter, prey, direction) => {
  const angle = (direction * Math.PI) / 4;
  const victim = { x: 4 + Math.round(Math.sin(angle)), y: 4 - Math.round(Math.cos(angle)) };
  const bots = [
    { x: 4, y: 4, energy: 200, genome: hunter },
    { ...victim, energy: 9, genome: prey },
  ];
  const world = worldOf({ world: name, width: 32, height: 32, bots });
  world.select(victim, 0);
  expect(run(world, 2).selection().details).toMatchObject({ death: 'eaten', successors: ['killer'] });
  expect(world.follower.goOn('child')).toBe(false);
  expect(world.follower.goOn('killer')).toBe(true);
  expect(world.selection()).toMatchObject({ x: 4, y: 4, alive: true, details: { genome: hunter } });
});

it('goes on with the youngest child, wherever it has gone since, for as long as one lives', () => {
  const params = { ...CALM, edges: 'torus', maxAge: 12, birthCost: 20 };
  const genome = all(Gene.move).with(0, Gene.breed);
  const watch = (ticks) => {
    const world = worldOf({ width: 40, height: 40, params, bots: [{ x: 9, y: 9, energy: 90, age: 8, genome }] });
    world.select({ x: 9, y: 9 }, 0);
    return run(world, ticks);
  };
  const world = watch(8);
  expect(world.selection().details).toMatchObject({ death: 'old age', successors: ['child'] });
  world.follower.goOn('child');
  // It was born in the first tick, and no other is as old.
  expect(placeOf(world.selection())).toEqual(placeOf(heads(world).find(({ age }) => age === 7)));
  expect(watch(13).selection().details.successors).toEqual([]);
});

it.each(['bots', 'wild'])('keeps the same one of many twins through steps back and forward in %s', (name) => {
  // All are of one age and one genome, and each moves into the place that another has left.
  const genome = name === 'wild' ? genomeOf('grazer', all(WildGene.move)) : all(Gene.move);
  const bots = Array.from({ length: 64 }, (_, at) => ({ x: 2 * (at % 8), y: 2 * (at >> 3), energy: 200, genome }));
  const scene = { world: name, width: 16, height: 16, params: { edges: 'torus' }, bots };
  const simulation = recorded(scratchFolder()('run.vivarium'), scene);
  const witness = worldOf(scene);
  witness.select({ x: 6, y: 6 }, 0);
  const trail = [placeOf(witness.selection())];
  for (let tick = 1; tick <= 6; tick++) {
    simulation.step();
    trail.push(placeOf(run(witness, 1).selection()));
  }
  expect(trail[6]).not.toEqual(trail[4]);
  // It is first followed at the last tick, so its earlier places have to be worked out.
  simulation.world.select(trail[6], 0);
  for (const tick of [4, 3, 0, 6, 5]) expect(placeOf(goTo(simulation, tick))).toEqual(trail[tick]);
  expect(simulation.world.selection().details.turns).toEqual({ from: 0, to: 5 });
});

it('keeps a dead bot through steps back, until it lives again, and lets it go before its birth', () => {
  const bots = [{ x: 4, y: 4, energy: 90, genome: all(Gene.rest).with(0, Gene.breed) }];
  const scene = { width: 16, height: 16, params: { ...CALM, maxAge: 3, birthCost: 20 }, bots };
  const simulation = recorded(scratchFolder()('run.vivarium'), scene);
  simulation.step();
  simulation.world.select(
    heads(simulation.world).find(({ age }) => age === 0),
    0,
  );
  for (let tick = 0; tick < 5; tick++) simulation.step();
  expect(goTo(simulation, 5)).toMatchObject({ alive: false, details: { death: 'old age' } });
  expect(goTo(simulation, 3)).toMatchObject({ alive: true, details: { age: 2 } });
  expect(goTo(simulation, 0)).toBeNull();
});
