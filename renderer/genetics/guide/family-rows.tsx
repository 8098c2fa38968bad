// The followed creature's family, and what that has lately lived on, for the inspector.
import type { JSX } from 'preact';
import type { Diet, FamilyAccount } from '../../../sim/genetics/accounts/messages.ts';
import { cssColour, percent } from '../../format.ts';
import { findClade } from '../../time/state.ts';
import { Meter } from '../../ui/meter.tsx';
import { geneticKind } from '../conditions.ts';
import { FamilyLink } from './family-link.tsx';
import { dietOf } from './findings.ts';
import { type Badge, badgeOf } from './parties.ts';
import { useAccount } from './readings.ts';

const LEAST_SHARE_NAMED = 0.03;
/** More would not fit on a line. */
const MOST_NAMED = 3;

/** With trades, its prey are the trade below its own. */
function preyOf({ trade }: FamilyAccount): Badge {
  const { groups = [] } = geneticKind.value;
  const below = groups[groups.findIndex(({ noun }) => noun === trade) - 1];
  return below ? { name: `${below.noun}s`, colour: below.colour } : { name: 'prey', colour: '#e2455f' };
}

const lookOf = (diet: Diet, account: FamilyAccount): Badge =>
  ({
    sun: { ...badgeOf('sun'), name: 'sun' },
    food: badgeOf('food'),
    kin: { name: 'kin', colour: '#74a8ff' },
    prey: preyOf(account),
  })[diet];

/** `family` is its key, or 0. */
export function FamilyRows({ family }: { readonly family: number }): JSX.Element {
  const clade = findClade(({ key }) => key === family);
  const account = useAccount(clade);
  const diet = account
    ? dietOf(account, account.recent.flows).map(({ of, share }) => ({ ...lookOf(of, account), share }))
    : [];
  return (
    <>
      <div class="meter">
        <span class="help">Family</span>
        {clade ? (
          <FamilyLink family={family} class="key link" title="Open its page in the guide">
            <i style={{ background: cssColour(clade.colour) }} />
            {clade.label}
          </FamilyLink>
        ) : (
          <span>None yet</span>
        )}
      </div>
      {diet.length > 0 && (
        <Meter
          label="Family’s diet"
          hint="Where its family’s energy has lately come from. Kin are its own family, and prey are other families."
          text={diet
            .filter(({ share }, index) => index < MOST_NAMED && share >= LEAST_SHARE_NAMED)
            .map(({ name, share }) => `${percent(share)} ${name.toLowerCase()}`)
            .join(', ')}
          parts={diet}
        />
      )}
    </>
  );
}
