// What the window asks for its stamps and its clipboard. Nothing here changes a world.
import * as z from 'zod/mini';
import { InputError, within } from '../../core/errors.ts';
import { NO_PATTERN, PASTED_PATTERN } from '../../core/patterns.ts';
import type { Answers } from '../../core/questions.ts';
import { partsOf } from './edges.ts';
import type { Canvas } from './edits.ts';
import type { Box, LifeMessages } from './messages.ts';
import { shelves, stampOf } from './patterns/stamps.ts';
import { patternText, selectionText } from './patterns/write.ts';

const SIDE = z.int().check(z.gte(1));
const BOX = z.object({ x: z.int(), y: z.int(), width: SIDE, height: SIDE });

/** Takes a box that is counted from the origin. It is clipped to the grid, unless it goes round a joined edge. */
export function onGrid({ grid, origin }: Canvas, box: Box): Box {
  const whole = { ...box, x: box.x + origin.x, y: box.y + origin.y };
  const parts = partsOf(grid.shape, whole);
  if (parts.length === 0) throw new InputError('The selection is off the grid.');
  return parts.length === 1 ? parts[0].box : whole;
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
