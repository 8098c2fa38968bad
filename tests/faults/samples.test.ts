// @module-tag slow
// Small seeded samples of the long trials: `npm run bench -- kill-app kill-command-line damage`.
import { expect, it } from 'vitest';
import { readDamaged } from '../../bench/damage.ts';
import { killApp, killCommandLine } from '../../bench/kills.ts';
import { SPECIMENS } from '../../bench/specimens.ts';
import { scratchFolder } from '../support/worlds.ts';

it.each(Object.keys(SPECIMENS))('refuses damaged %s, or says what it did with them', (kind) => {
  const { counts, faults } = readDamaged(kind, 20, scratchFolder());
  expect(faults).toEqual([]);
  expect((counts.refused ?? 0) + (counts.notice ?? 0)).toBeGreaterThan(5);
});

const withSignals = it.skipIf(process.platform === 'win32');

withSignals('loses nothing when the command line is killed in a save', async () => {
  expect(await killCommandLine(1, scratchFolder())).toMatchObject({ isInSave: true, fault: null });
});

withSignals('loses nothing when the sim process is killed in a save, and then the app', async ({ skip }) => {
  skip(Boolean(process.env.TEST_WITHOUT_WINDOW), "Chromium's sandbox cannot start");
  expect(await killApp(1, scratchFolder())).toMatchObject([
    { victim: 'sim process', isInSave: true, fault: null },
    { victim: 'app', fault: null },
  ]);
});
