import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { createWorld } from '../core/setup.ts';
import type { WorldKind } from '../core/world.ts';
import { isWorldFile } from '../files/sniff.ts';
import { readSourceFile } from '../files/source-file.ts';
import { Simulation } from '../history/simulation.ts';
import { WORLD_KINDS } from '../worlds/registry.ts';
import { JSON_OPTION } from './options.ts';
import { type JsonOption, print, printJson, warn } from './print.ts';

const GAMES = WORLD_KINDS.filter(({ opponent }) => opponent);
const GAME_NAMES = GAMES.map(({ name }) => name).join(' or ');

function checkKind(path: string, { name, opponent }: WorldKind): void {
  if (!opponent) throw new InputError(`${path} holds a ${name} world, and reply needs a ${GAME_NAMES} one.`);
}

function open(path: string): Simulation {
  if (isWorldFile(path)) {
    return Simulation.open(path, {
      threads: 1,
      onDamage: warn,
      target: (file) => {
        checkKind(path, file.kind);
        return file.cursor();
      },
    });
  }
  const scene = readSourceFile(path);
  checkKind(path, scene.kind);
  // A scene with no seed still gets the same answer each time.
  return Simulation.of(createWorld({ ...scene, seed: scene.seed ?? 0 }, {}, 1));
}

function replyCommand(path: string, { json }: JsonOption): void {
  const simulation = open(path);
  const move = simulation.world.nextMove?.();
  simulation.close();
  if (!move) return;
  if (json) printJson(move.json);
  else print(move.text);
}

export function addReply(vivarium: Command): void {
  const moves = GAMES.map(({ opponent, label }) => `${opponent}'s next move in ${label.toLowerCase()}`);
  vivarium
    .command('reply')
    .description(`print ${moves.join(', or ')}`)
    .argument('<file>', `a ${GAME_NAMES} scene or world file`)
    .option(...JSON_OPTION)
    .action(replyCommand);
}
