// Life patterns, into and out of the window.

import { basename, parse } from 'node:path';
import * as z from 'zod/mini';
import { InputError, within } from '../../core/errors.ts';
import type { World } from '../../core/world.ts';
import { originOf } from '../../core/world.ts';
import { gridOf, patternScene, writePatternFile } from '../../files/pattern-file.ts';
import { readText } from '../../files/text.ts';
import { type Box, clippedTo } from '../../worlds/life/messages.ts';
import { readPattern } from '../../worlds/life/patterns/read.ts';
import { nameOf, shelves, stampOf } from '../../worlds/life/patterns/stamps.ts';
import { patternText } from '../../worlds/life/patterns/write.ts';
import { type CallSet, type Handlers, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { PatternCalls } from './messages.ts';

const MOST_COPIED_CHARACTERS = 20_000_000;
const PASTED = 'A pasted pattern';
const NO_PATTERN = 'The text cannot be used as a pattern';

const box = z.object({ x: z.int(), y: z.int(), width: positive, height: positive });

function onGrid(world: World, { x, y, width, height }: Box): Box {
  const origin = originOf(world);
  const part = clippedTo(world.setup, { x: x + origin.x, y: y + origin.y, width, height });
  if (!part) throw new InputError('The selection is off the grid.');
  return part;
}

function copied(world: World, within: Box): string {
  let text = '';
  for (const piece of patternText(gridOf(world), onGrid(world, within))) {
    text += piece;
    if (text.length > MOST_COPIED_CHARACTERS) {
      throw new InputError('The selection is too large for the clipboard. Save it as a file instead.');
    }
  }
  return text;
}

function handlers(host: Host): Handlers<PatternCalls> {
  const worldOf = (sim: number): World => host.session(sim).simulation.world;
  const statesOf = (sim: number): number => gridOf(worldOf(sim)).shape.rule.states;
  return {
    stampLibrary: shelves,
    stampOfText: ({ sim, text }) => within(NO_PATTERN, () => stampOf(text, statesOf(sim), PASTED)),
    stampOfFile: ({ sim, ticket }) => {
      const path = host.pathOf(ticket);
      const text = readText(path);
      return within(basename(path), () => stampOf(text, statesOf(sim), parse(path).name));
    },
    openPattern: ({ text }) => {
      const [scene, name] = within(NO_PATTERN, () => [patternScene(text), nameOf(readPattern(text), PASTED)] as const);
      return host.create({ ...scene, source: `${name.replace(/[/\\]/g, '∕')}.rle` }, {});
    },
    copyPattern: ({ sim, box }) => copied(worldOf(sim), box),
    savePattern: ({ sim, ticket, box }) =>
      writePatternFile(host.pathOf(ticket), worldOf(sim), box ? onGrid(worldOf(sim), box) : undefined),
  };
}

export const patternCalls: CallSet<PatternCalls> = {
  shapes: {
    stampLibrary: z.null(),
    stampOfText: z.object({ sim, text: z.string() }),
    stampOfFile: z.object({ sim, ticket: positive }),
    openPattern: z.object({ text: z.string() }),
    copyPattern: z.object({ sim, box }),
    savePattern: z.object({ sim, ticket: positive, box: z.nullable(box) }),
  },
  handlers,
};
