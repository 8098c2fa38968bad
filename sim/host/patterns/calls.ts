// Patterns, into and out of the window.
import * as z from 'zod/mini';
import { within } from '../../core/errors.ts';
import { NO_PATTERN, PASTED_PATTERN } from '../../core/patterns.ts';
import { PATTERN_EXTENSION, patternScene, writePatternFile } from '../../files/pattern-file.ts';
import { PATTERN_KIND } from '../../worlds/registry.ts';
import { type CallSet, type Handlers, positive, sim } from '../call-set.ts';
import type { Host } from '../host.ts';
import type { PatternCalls } from './messages.ts';

const box = z.object({ x: z.int(), y: z.int(), width: positive, height: positive });

function handlers(host: Host): Handlers<PatternCalls> {
  return {
    openPattern: ({ text }) => {
      const scene = within(NO_PATTERN, () => patternScene(text));
      const name = PATTERN_KIND.patterns.nameIn(text, PASTED_PATTERN);
      return host.create({ ...scene, source: name.replace(/[/\\]/g, '∕') + PATTERN_EXTENSION }, {});
    },
    savePattern: ({ sim, ticket, box }) =>
      writePatternFile(host.pathOf(ticket), host.session(sim).simulation.world, box ?? undefined),
  };
}

export const patternCalls: CallSet<PatternCalls> = {
  shapes: {
    openPattern: z.object({ text: z.string() }),
    savePattern: z.object({ sim, ticket: positive, box: z.nullable(box) }),
  },
  handlers,
};
