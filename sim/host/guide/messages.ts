// The field guide's calls that reach beyond the world in memory.
import type { DishReport } from '../../genetics/guide/messages.ts';
import type { Genome } from '../../genetics/messages.ts';
import type { FamilyName } from '../../history/family-names.ts';
import type { Call, On } from '../call-types.ts';

export interface GuideCalls {
  /** An empty name brings back the original. The reply is the name that it now has. */
  renameFamily: Call<On<FamilyName>, string>;
  /** Under the open world's parameters. The reply is null if a later call has taken its place. */
  dishReport: Call<On<{ readonly genome: Genome; readonly parent: Genome | null }>, DishReport | null>;
}
