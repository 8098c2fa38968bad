// A strike is a change that is made on the spot, on this branch or on a new one beside it.
import { sharesParams } from '../../core/changes/calendar.ts';
import { type Change, isUnderWay, type StrikeName, spanOf } from '../../core/changes/messages.ts';
import { InputError } from '../../core/errors.ts';
import { formatCount } from '../../core/numbers.ts';
import { nameForStrike } from '../../history/branch-names.ts';
import { calendarOf } from '../../history/edits.ts';
import type { Session } from '../session.ts';

const SUBJECTS: Readonly<Record<StrikeName, string>> = {
  meteor: 'A meteor',
  plague: 'A plague',
  drought: 'A drought',
  iceAge: 'An ice age',
};

function checkNoOverlap(change: Change, pending: readonly Change[]): void {
  const other = pending.find((each) => isUnderWay(each) && sharesParams(change, each));
  if (!other) return;
  const end = formatCount(other.tick + spanOf(other));
  throw new InputError(
    `${other.name ?? 'A planned change'} is under way until tick ${end}. Wait for its end, or remove it from the calendar.`,
  );
}

export async function strikeWorld(
  session: Session,
  strike: StrikeName,
  given: unknown,
  bothWays: boolean,
): Promise<void> {
  const { simulation, playback } = session;
  const calendar = calendarOf(simulation.world);
  const edit = { add: calendar.read([given]), remove: [] };
  // Checked before the fork, so that a refusal leaves no branch.
  calendar.plan(edit);
  checkNoOverlap(edit.add[0], calendar.pending);
  const spared = simulation.position.branch;
  if (bothWays) session.changeHistory(({ editor }) => editor.fork(nameForStrike(SUBJECTS[strike])));
  session.edit((editor) => editor.editCalendar(edit, SUBJECTS[strike], strike));
  session.tell('info', `${session.undo.offers.undo}.`);
  const wasRunning = playback.clock.running;
  if (bothWays && (await session.compare(spared)) && wasRunning) playback.play(true);
}
