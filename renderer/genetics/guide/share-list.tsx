import type { JSX } from 'preact';
import { sum } from '../../../sim/host/messages.ts';
import { finePercent } from '../../format.ts';
import { FamilyLink } from './family-link.tsx';
import type { Share } from './findings.ts';
import { type Badge, OTHERS_COLOUR } from './parties.ts';

const MOST_ROWS = 5;

interface ListProps {
  readonly title: string;
  /** What the shares are of. */
  readonly unit: string;
  /** The largest first. */
  readonly shares: readonly Share<Badge>[];
  /** One that keeps its row however small it is. */
  readonly kept?: Badge;
  /** Stands in place of an empty list. */
  readonly none: string;
}

export function ShareList({ title, unit, shares, kept, none }: ListProps): JSX.Element {
  const named = shares.filter(({ of }, index) => shares.length <= MOST_ROWS || index < MOST_ROWS - 1 || of === kept);
  const rest = shares.filter((each) => !named.includes(each));
  const others = {
    of: { name: `${rest.length} more`, colour: OTHERS_COLOUR },
    share: sum(rest.map(({ share }) => share)),
  };
  const rows: readonly Share<Badge>[] = rest.length > 0 ? [...named, others] : named;
  return (
    <section class="shares-list">
      <h3>
        {title}
        {rows.length > 0 && <span>{unit}</span>}
      </h3>
      {rows.length === 0 && <p class="help">{none}</p>}
      {rows.map(({ of: { name, colour, key }, share }) => (
        <FamilyLink key={key ?? name} family={key} class="share" title={name}>
          <span class="name">{name}</span>
          <i style={{ width: `${100 * share}%`, background: colour }} />
          <span class="help">{finePercent(share)}</span>
        </FamilyLink>
      ))}
    </section>
  );
}
