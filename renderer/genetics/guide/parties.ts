// The names and colours of those between whom energy passes.
import type { Party, Source } from '../../../sim/genetics/accounts/messages.ts';
import { capitalised, cssColour } from '../../format.ts';
import { findClade } from '../../time/state.ts';
import { geneticKind } from '../conditions.ts';

export interface Badge {
  readonly name: string;
  readonly colour: string;
  /** For a family, the key of its page. */
  readonly key?: number;
}

export const OTHERS_COLOUR = '#66718a';

export function badgeOf(party: Party | Source): Badge {
  if (party === 'sun') return { name: 'Sunlight', colour: '#f5d77a' };
  if (party === 'food') return { name: geneticKind.value.groups ? 'Carrion' : 'Food', colour: '#a89a72' };
  const clade = findClade(({ id }) => id === party.family);
  if (clade?.family) return { name: clade.label, colour: cssColour(clade.colour), key: clade.key };
  return { name: `${capitalised(party.trade ?? geneticKind.value.creature)}s in no family`, colour: OTHERS_COLOUR };
}
