// Where a family lives, how long, on what, and what it dies of.
import type { JSX } from 'preact';
import { deathsOf, type FamilyAccount, type LifeCounts } from '../../../sim/genetics/accounts/messages.ts';
import { counted, figure, finePercent } from '../../format.ts';
import { RangeMap } from './figures.tsx';
import {
  CAUSES,
  causesOf,
  describeRange,
  ENOUGH_DEATHS,
  eatersOf,
  evidenceOf,
  foodOf,
  lifeSpanOf,
  type Partner,
  type Share,
} from './findings.ts';
import { type Badge, badgeOf, OTHERS_COLOUR } from './parties.ts';
import { ShareList } from './share-list.tsx';

function LifeFigures({ lives }: { readonly lives: LifeCounts }): JSX.Element {
  const { parents, young } = lives;
  const figures = [
    [figure(Math.round(lifeSpanOf(lives))), 'ticks of life, on average'],
    [finePercent(parents / deathsOf(lives)), 'live to have young'],
    [parents > 0 ? (young / parents).toFixed(1) : '–', 'young to a parent'],
  ];
  return (
    <ul class="life-figures">
      {figures.map(([value, meaning]) => (
        <li key={meaning}>
          <b>{value}</b> <span class="help">{meaning}</span>
        </li>
      ))}
    </ul>
  );
}

interface SectionsProps {
  readonly account: FamilyAccount;
  readonly colour: string;
}

export function AccountSections({ account, colour }: SectionsProps): JSX.Element {
  const { total, range, members } = account;
  const deaths = deathsOf(total);
  const kin: Badge = { name: 'Its own kin', colour };
  const badged = (shares: readonly Share<Partner>[]): Share<Badge>[] =>
    shares.map(({ of, share }) => ({ of: of === 'kin' ? kin : badgeOf(of), share }));
  const since = `since tick ${figure(total.from)}`;
  return (
    <>
      {range && (
        <section>
          <h3>
            {members > 0 ? 'Where it lives' : 'Where it lived'}
            {members === 0 && <span>at tick {figure(range.tick)}</span>}
          </h3>
          <div class="habitat">
            <RangeMap range={range} colour={colour} />
            <p>{describeRange(range)}</p>
          </div>
        </section>
      )}
      <section>
        <h3>Life and young</h3>
        {deaths > 0 && <LifeFigures lives={total} />}
        <p class={deaths < ENOUGH_DEATHS ? 'help thin' : 'help'}>
          {evidenceOf(account)}
          {total.buds > 0 && ` Each cell of a body counts as one, and it has made ${counted(total.buds, 'bud')}.`}
        </p>
      </section>
      <ShareList
        title="Lives on"
        unit="of the energy that it gained"
        shares={badged(foodOf(account, total.flows))}
        kept={kin}
        none={`It has gained no energy ${since}.`}
      />
      <ShareList
        title="Eaten by"
        unit="of the energy that was taken"
        shares={badged(eatersOf(account, total.flows))}
        kept={kin}
        none={`Nothing has fed on it ${since}.`}
      />
      <ShareList
        title="Dies of"
        unit={`of ${deaths < ENOUGH_DEATHS ? 'only ' : ''}${figure(deaths)}`}
        shares={causesOf(total).map(({ of, share }) => ({
          of: { name: CAUSES[of].label, colour: OTHERS_COLOUR },
          share,
        }))}
        none={`None has died ${since}.`}
      />
    </>
  );
}
