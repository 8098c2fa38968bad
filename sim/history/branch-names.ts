// A branch is named after what sets it apart from the one that it left.
import { formatCount } from '../core/numbers.ts';
import type { Params } from '../core/params.ts';
import type { WorldKind } from '../core/world.ts';
import type { Edit, StampedEdit } from './edits.ts';

const LONGEST_NAME = 60;

const shortened = (text: string): string =>
  text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME - 1).trimEnd()}…` : text;

export const nameForStrike = (subject: string): string => `With ${subject.toLowerCase()}`;

/** For a branch that this edit starts. `before` has the parameters that it finds. */
export function nameForEdit(kind: WorldKind, edit: Edit, before: Params): string {
  if (edit.type === 'calendar' && edit.strike) return nameForStrike(edit.text);
  if (edit.type !== 'params') return shortened(edit.text);
  const changes = Object.entries(edit.params).map(
    ([name, value]) => `${kind.params[name].label} from ${before[name]} to ${value}`,
  );
  return shortened(changes.join(', '));
}

/** For a branch that starts with no edit of its own. `next` is the first edit that it leaves out. */
export function nameForOmission(kind: WorldKind, tick: number, next: StampedEdit | undefined, before: Params): string {
  if (next?.tick !== tick) return `From tick ${formatCount(tick)}`;
  const { edit } = next;
  if (edit.type === 'calendar' && edit.strike) return `Without ${edit.text.toLowerCase()}`;
  if (edit.type !== 'params') return shortened(`Undone: ${edit.text}`);
  const kept = Object.keys(edit.params).map((name) => `${kind.params[name].label} kept at ${before[name]}`);
  return shortened(kept.join(', '));
}
