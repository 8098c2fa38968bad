// What `import 'vivarium'` loads: the public part of sim/index.ts, after a check that this Node can load it.
import { isNodeNewEnough } from './hand-over.ts';

if (!isNodeNewEnough()) {
  throw new Error(
    `Importing Vivarium needs Node 22.15 or a later 22, or Node 24 and up, and this is ${process.version}. ` +
      'Install a newer Node, or run your file with `npx vivarium script FILE`, which brings its own.',
  );
}

export const { open } = await import('../index.ts');
