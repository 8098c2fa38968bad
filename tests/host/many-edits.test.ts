// @module-tag slow
import * as fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { diaryOf } from '../../sim/history/diary.ts';
import * as edits from '../../sim/history/edits.ts';
import { verifyHistory } from '../../sim/history/verify.ts';
import { WorldFile } from '../../sim/history/world-file.ts';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

function lifeIn(folder) {
  const app = hostIn(folder);
  app.page('create', { world: 'life', options: { seed: 1, size: { width: 16, height: 16 }, params: { density: 0 } } });
  app.page('play', { running: false });
  let strokes = 0;
  // It sets and clears one cell in turn, since a stroke that changes nothing is no edit.
  const stroke = (state = ++strokes % 2) =>
    app.page('act', { action: { type: 'draw', state, brush: 1, path: [3, 3] } });
  return { ...app, stroke };
}

function callsOf(name) {
  const spy = vi.spyOn(edits, name);
  onTestFinished(() => spy.mockRestore());
  return spy.mock.calls;
}

it('neither reads, replays nor sends the earlier edits again for a stroke and its undo', async () => {
  const { page, stroke } = lifeIn(scratchFolder()('runs'));
  for (let tick = 0; tick < 10; tick++) {
    for (let count = 0; count < 100; count++) stroke();
    page('addNote', { tick, text: 'So far' });
    page('step', {});
  }
  stroke(1);
  await page('undo', {});
  const { diaryVersion, diary } = page('history', {});
  const read = callsOf('readEdit');
  const applied = callsOf('applyEdit');
  stroke(1);
  const afterStroke = page('history', { diaryVersion });
  await page('undo', {});
  const afterUndo = page('history', { diaryVersion: afterStroke.diaryVersion });
  expect(afterStroke).toMatchObject({ diaryKept: diary.length, diary: [{ edits: 1001 }] });
  expect(afterUndo).toMatchObject({ diaryKept: diary.length, diary: [] });
  expect(read).toHaveLength(1);
  expect(applied.length).toBeLessThan(130);
});

it('verifies with one reading of each edit, however many branches share it', async () => {
  const at = scratchFolder();
  const { page, main, stroke } = lifeIn(at('runs'));
  for (let count = 0; count < 50; count++) stroke();
  for (let branch = 0; branch < 5; branch++) {
    page('step', {});
    await page('stepBack', { ticks: 1 });
    stroke();
  }
  main('save', { path: at('a.vivarium'), overwrite: true });
  const read = callsOf('readEdit');
  WorldFile.read(at('a.vivarium'), (file) => verifyHistory(file, 1));
  expect(read).toHaveLength(55);
});

/** The plain way: runs of four or more edits, each within 100 ticks of the last, become lists. */
function joined(entries) {
  const runs = [];
  for (const [index, entry] of entries.entries()) {
    const last = entries[index - 1];
    if (entry.kind === 'edit' && last?.kind === 'edit' && entry.tick - last.tick <= 100) runs.at(-1).push(entry);
    else runs.push([entry]);
  }
  return runs.flatMap((run) => (run.length < 4 ? run : [run]));
}

it('builds the same diary from its updates as from all the entries', async () => {
  const at = scratchFolder();
  let runs = 0;
  const anyMove = fc.tuple(
    fc.constantFrom('strokes', 'strokes', 'run', 'back', 'note', 'delete', 'undo', 'redo'),
    fc.nat(150),
  );
  const holds = fc.asyncProperty(fc.array(anyMove, { minLength: 30, maxLength: 40 }), async (moves) => {
    const { host, page, now, stroke } = lifeIn(at(`runs ${runs++}`));
    let known = { diary: [] };
    for (const [move, number] of moves) {
      const { tick } = now();
      const note = known.diary.find(({ kind }) => kind === 'note');
      if (move === 'strokes') for (let count = 0; count <= number % 4; count++) stroke();
      if (move === 'run') await page('goToTick', { tick: tick + number });
      if (move === 'back') await page('goToTick', { tick: Math.max(0, tick - number) });
      if (move === 'note') page('addNote', { tick: Math.max(0, tick - number), text: 'A note' });
      if (move === 'delete' && note) page('deleteItem', { kind: 'note', id: note.id });
      if (move === 'undo' || move === 'redo') await page(move, {});
      const { diary, diaryKept, diaryVersion } = page('history', { diaryVersion: known.diaryVersion });
      known = { diaryVersion, diary: [...known.diary.slice(0, diaryKept), ...diary] };
      const whole = WorldFile.read(host.current.simulation.history.path, (file) => diaryOf(file, now().branch));
      expect(known.diary.map((entry) => entry.parts ?? entry)).toEqual(joined(whole));
    }
    host.close();
  });
  await fc.assert(holds, { numRuns: 5 });
});
