import type { Command } from 'commander';
import { InputError } from '../core/errors.ts';
import { createWorld } from '../core/setup.ts';
import type { WorldKind } from '../core/world.ts';
import { isWorldFile } from '../files/sniff.ts';
import { readSourceFile } from '../files/source-file.ts';
import { Simulation } from '../history/simulation.ts';
import { gomoku } from '../worlds/gomoku/index.ts';
import { cellName, type Question, type Questions } from '../worlds/gomoku/messages.ts';
import { JSON_OPTION } from './options.ts';
import { type JsonOption, print, printJson, warn } from './print.ts';

function checkKind(path: string, kind: WorldKind): void {
  if (kind !== gomoku) throw new InputError(`${path} holds a ${kind.name} world, and reply needs a gomoku one.`);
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
  const { world } = simulation;
  const reply = world.query?.({ ask: 'reply' } satisfies Question) as Questions['reply']['reply'];
  const side = world.setup.width;
  simulation.close();
  if (json) printJson(reply);
  else if ('winner' in reply)
    print(`The game is over: ${reply.winner === 'draw' ? 'it is a draw' : `${reply.winner} has won`}.`);
  else print(`The classic player takes x ${reply.x}, y ${reply.y} (${cellName(reply.y * side + reply.x, side)}).`);
}

export function addReply(vivarium: Command): void {
  vivarium
    .command('reply')
    .description("print the classic player's next move in five in a row")
    .argument('<file>', 'a gomoku scene or world file')
    .option(...JSON_OPTION)
    .action(replyCommand);
}
