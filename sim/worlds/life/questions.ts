// What the window asks for its stamps and its clipboard. Nothing here changes a world.
import * as z from 'zod/mini';
import { InputError, within } from '../../core/errors.ts';
import { NO_PATTERN, PASTED_PATTERN } from '../../core/patterns.ts';
import type { Answers } from '../../core/questions.ts';
import type { Canvas } from './edits.ts';
import { type Box, clippedTo, type LifeMessages } from './messages.ts';
import { shelves, stampOf } from './patterns/stamps.ts';
import { patternText, selectionText } from './patterns/write.ts';

const SIDE = z.int().check(z.gte(1));
const BOX = z.object({ x: z.int(), y: z.int(), width: SIDE, height: SIDE });

/** The part of a box, which is counted from the origin, that lies on the grid. */
export function onGrid({ setup, origin }: Canvas, box: Box): Box {
  const part = clippedTo(setup, { ...box, x: box.x + origin.x, y: box.y + origin.y });
  if (!part) throw new InputError('The selection is off the grid.');
  return part;
}

export function answersOf(world: Canvas): Answers<LifeMessages['questions']> {
  const { states } = world.grid.shape.rule;
  return {
    library: { args: z.object({}), answer: shelves },
    stampOfText: {
      args: z.object({ text: z.string() }),
      answer: ({ text }) => within(NO_PATTERN, () => stampOf(text, states, PASTED_PATTERN)),
    },
    stampOfFile: {
      args: z.object({ text: z.string(), fileName: z.string() }),
      answer: ({ text, fileName }) => stampOf(text, states, fileName),
    },
    copy: {
      args: z.object({ box: BOX }),
      answer: ({ box }) => selectionText(patternText(world.grid, onGrid(world, box))),
    },
  };
}
