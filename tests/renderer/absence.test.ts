import { expect, it } from 'vitest';
import { Absence, isLongStretch } from '../../renderer/recap/absence.ts';

const end = (lastTick, branch = 1) => ({ branch, lastTick });
const SECOND = 1000;

function watching() {
  const absence = new Absence(0);
  absence.show(end(10), SECOND);
  absence.show(end(500), 20 * SECOND);
  return absence;
}

it('counts a minute out of sight as an absence, from what was last on show', () => {
  const backAfter = (seconds) => {
    const absence = watching();
    absence.leave(end(500), 20 * SECOND);
    absence.leave(end(600), 25 * SECOND);
    return [absence.touch(end(9000), (20 + seconds) * SECOND), absence.touch(end(9000), (21 + seconds) * SECOND)];
  };
  expect([backAfter(59), backAfter(60)]).toEqual([
    [null, null],
    [end(500), null],
  ]);
});

it('counts five minutes untouched, from the last input, even if the window is hidden after those', () => {
  expect([299, 300].map((seconds) => watching().touch(end(9000), seconds * SECOND))).toEqual([null, end(10)]);
  const absence = watching();
  absence.leave(end(8000), 400 * SECOND);
  expect(absence.touch(end(9000), 401 * SECOND)).toEqual(end(10));
});

it('has nothing to tell of a short stretch, or of another branch', () => {
  expect([end(2009), end(2010), end(9000, 2)].map((now) => isLongStretch(end(10), now))).toEqual([false, true, false]);
});
