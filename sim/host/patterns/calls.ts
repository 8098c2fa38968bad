// Patterns, into and out of the window, and how their cells are drawn.
import * as z from 'zod/mini';
import { within } from '../../core/errors.ts';
import { NO_PATTERN, PASTED_PATTERN } from '../../core/patterns.ts';
import { patternsIn } from '../../files/archive.ts';
import { PATTERN_EXTENSION, patternScene, writePatternFile } from '../../files/pattern-file.ts';
import { readSourceFile } from '../../files/source-file.ts';
import { APPEARANCE, appearanceOf, storeAppearance } from '../../history/appearance.ts';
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
    patternsIn: ({ ticket }) => patternsIn(host.pathOf(ticket)),
    openPacked: ({ ticket, entry }) => host.create(readSourceFile(host.pathOf(ticket), entry), {}),
    setAppearance: ({ sim, appearance }) => {
      const session = host.session(sim);
      const isFirst = appearanceOf(session.simulation.history) === null;
      const store = (): void => session.simulation.commit((file) => storeAppearance(file, appearance));
      // The first is the one that the window had when the world was opened, and no change by the user.
      if (isFirst) {
        session.activity.finishSnapshot();
        session.storage.attempt(store);
      } else {
        session.changeHistory(store);
      }
    },
    savePattern: ({ sim, ticket, box }) =>
      writePatternFile(host.pathOf(ticket), host.session(sim).simulation.world, box ?? undefined),
  };
}

export const patternCalls: CallSet<PatternCalls> = {
  shapes: {
    openPattern: z.object({ text: z.string() }),
    patternsIn: z.object({ ticket: positive }),
    openPacked: z.object({ ticket: positive, entry: z.string() }),
    setAppearance: z.object({ sim, appearance: APPEARANCE }),
    savePattern: z.object({ sim, ticket: positive, box: z.nullable(box) }),
  },
  handlers,
};
