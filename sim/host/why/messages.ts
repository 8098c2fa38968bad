import type { Job } from '../../jobs/messages.ts';
import type { FamilyKnockout, Why } from '../../why/messages.ts';
import type { Call, On } from '../call-types.ts';

/** A family of the present branch, by its clade's id, and the tick up to which its history counts. */
type Asked = On<{ readonly family: number; readonly tick: number }>;

export interface WhyCalls {
  why: Call<Asked, Job<Why>>;
  knockoutAmongNeighbours: Call<Asked, Job<FamilyKnockout>>;
}
