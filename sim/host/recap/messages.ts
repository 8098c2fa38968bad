// The recap: what happened in a stretch of a run.
import type { WorldRecord } from '../../core/events.ts';
import type { Job } from '../../jobs/messages.ts';
import type { Call, On } from '../call-types.ts';

export type { WorldRecord };

/** A statistic, as its mean over the first and over the last tenth of the stretch. */
export interface Trend {
  readonly label: string;
  readonly colour: string;
  readonly before: number;
  readonly after: number;
  /** Where it was highest if it rose, and lowest if it fell. */
  readonly tick: number;
}

/** A family's share of its trade, or of all creatures, without its offshoots. A steep fall is measured from its peak. */
export interface FamilyTrend {
  readonly clade: number;
  readonly before: number;
  readonly after: number;
  /** The tick that `moment` tells of. */
  readonly tick: number;
  readonly moment: 'its birth' | 'its end' | 'its peak';
}

export interface Recap {
  readonly from: number;
  readonly to: number;
  /** The greatest change first, in both. */
  readonly trends: readonly Trend[];
  readonly families: readonly FamilyTrend[];
  readonly records: readonly WorldRecord[];
}

export interface LapseFrame {
  readonly tick: number;
  readonly png: Uint8Array;
}

export const MOST_FRAMES_AT_ONCE = 20;

export interface RecapCalls {
  /** From a tick up to the present one. */
  recap: Call<On<{ readonly from: number }>, Recap>;
  /** A picture for each tick, of that tick or of an earlier one that is quick to reach. `slack` ticks early will do. */
  timeLapse: Call<
    On<{ readonly ticks: readonly number[]; readonly slack: number; readonly colouring?: string }>,
    Job<readonly LapseFrame[]>
  >;
}
