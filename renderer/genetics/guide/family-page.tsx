// A family's page in the guide. All that it says was counted in the world, or seen in a dish.
import { ArrowLeft, Dna, History, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FamilyAccount } from '../../../sim/genetics/accounts/messages.ts';
import { type DishReport, LONGEST_FAMILY_NAME } from '../../../sim/genetics/guide/messages.ts';
import type { Clade, FamilyFacts } from '../../../sim/host/messages.ts';
import { ask } from '../../connection.ts';
import { counted, cssColour, figure } from '../../format.ts';
import { descentNow, descentSeen, renameSeen } from '../../time/descent.ts';
import { chosenClade, findClade, goTo, keyOfClade } from '../../time/state.ts';
import { Button } from '../../ui/buttons.tsx';
import { NameField } from '../../ui/name-field.tsx';
import { geneticKind } from '../conditions.ts';
import { GenomeGrid } from '../genome-grid.tsx';
import { NeighbourKnockout, WhyTheyWon } from '../why/why.tsx';
import { openInWorkbench } from '../workbench/open.ts';
import { AccountSections } from './account-sections.tsx';
import { FamilyLink } from './family-link.tsx';
import { NumbersPlot, Plate } from './figures.tsx';
import { contrastsOf } from './findings.ts';
import { useAccount, useDishReport, useMembers } from './readings.ts';

interface FamilyProps {
  readonly clade: Clade;
  readonly family: FamilyFacts;
}

function Name({ clade, family: { originalName: original } }: FamilyProps): JSX.Element {
  const [isTyping, setTyping] = useState(false);
  const key = keyOfClade(clade);
  const rename = async (typed: string): Promise<void> => {
    const name = await ask('renameFamily', { key, original, name: typed });
    if (name) renameSeen(key, name);
  };
  if (isTyping) {
    return (
      <NameField
        label="The family’s name"
        name={clade.label}
        placeholder={original}
        maxLength={LONGEST_FAMILY_NAME}
        onRename={rename}
        onDone={() => setTyping(false)}
      />
    );
  }
  return (
    <>
      <h2>{clade.label}</h2>
      <Button icon={Pencil} hint="Rename this family" onClick={() => setTyping(true)} />
    </>
  );
}

/** Where the tree was seen further than the world now stands, the plot goes that far. */
function Numbers({ clade }: { readonly clade: Clade }): JSX.Element | null {
  const descent = [descentSeen.value, descentNow.value].find((each) =>
    each?.clades.some(({ key }) => key === clade.key),
  );
  const longest = descent?.clades.find(({ key }) => key === clade.key);
  const peak = longest?.family?.peak;
  if (!descent || !longest || !peak?.members) return null;
  return (
    <section>
      <h3>
        Numbers
        <button type="button" class="link help" title="Go to that tick" onClick={() => goTo({ tick: peak.tick })}>
          Most: {figure(peak.members)}, at tick {figure(peak.tick)}
        </button>
      </h3>
      <NumbersPlot descent={descent} clade={longest} />
    </section>
  );
}

interface UnlikeProps {
  readonly parent: Clade;
  readonly account: FamilyAccount | null | undefined;
  readonly report: DishReport | undefined;
}

function Unlike({ parent, account, report }: UnlikeProps): JSX.Element {
  const parentAccount = useAccount(parent);
  const groups = [
    {
      title: 'In the same dish',
      hint: report?.method,
      sentences: report?.differences.length ? report.differences : ['Growing the two…'],
    },
    {
      title: 'In the world, where place and time play a part too',
      sentences: account && parentAccount ? contrastsOf(account, parentAccount) : [],
    },
  ].filter(({ sentences }) => sentences.length > 0);
  return (
    <section class="unlike">
      <h3>How it differs from {parent.label}</h3>
      {groups.map(({ title, hint, sentences }) => (
        <div key={title}>
          <p class="help" title={hint}>
            {title}
          </p>
          <ul>
            {sentences.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function FounderGenes({ clade: { label }, family: { founder, parent } }: FamilyProps): JSX.Element {
  const changed = new Set(founder.genome.flatMap((gene, at) => (parent && parent.genome[at] !== gene ? [at] : [])));
  return (
    <details class="founder-genes">
      <summary>Its founder’s genes</summary>
      <section>
        {parent && (
          <p class="help">It differs from the founder of its parent in {counted(changed.size, 'marked gene')}.</p>
        )}
        <GenomeGrid genome={founder.genome} marked={changed} label={`The genome of the founder of ${label}`} />
      </section>
    </details>
  );
}

function standingOf({ members, ended }: FamilyFacts, isToCome: boolean, noun: string): string {
  if (isToCome) return 'At this tick it is no family yet.';
  if (members > 0) return `${counted(members, noun)} alive.`;
  return ended === null ? 'None is left.' : `It had died out by tick ${figure(ended)}.`;
}

export function FamilyPage({ clade, family }: FamilyProps): JSX.Element {
  const page = useRef<HTMLElement>(null);
  const { founder } = family;
  const isToCome = !descentNow.value?.clades.includes(clade);
  const parent = family.parent ? findClade(({ id }) => id === clade.parent) : undefined;
  const account = useAccount(isToCome ? undefined : clade);
  const members = useMembers(isToCome || family.members === 0 ? undefined : clade);
  const report = useDishReport(clade, members, parent);
  const colour = cssColour(clade.colour);
  // The link that led here is gone, so the keyboard goes on from the page.
  useLayoutEffect(() => {
    page.current?.closest('.panel')?.scrollTo(0, 0);
    if (document.activeElement === document.body) page.current?.focus({ preventScroll: true });
  }, []);
  const close = (): void => {
    chosenClade.value = null;
  };
  return (
    <article class="family-page" ref={page} tabIndex={-1} aria-label={`The family ${clade.label}`}>
      <header>
        <Button icon={ArrowLeft} hint="Back to all families" onClick={close} />
        <Name clade={clade} family={family} />
      </header>
      <Plate
        specimen={members ? members.specimen : report?.specimen}
        colour={colour}
        caption={members ? `One that lived at tick ${figure(members.tick)}` : 'Its founder, grown in a dish'}
      />
      <section>
        <p class="origin">
          <b>{standingOf(family, isToCome, account?.trade ?? geneticKind.value.creature)}</b> Its founder{' '}
          {parent ? 'arose in ' : account?.isReleased ? 'was released' : 'appeared'}
          {parent && (
            <FamilyLink family={parent.key} class="link">
              {parent.label}
            </FamilyLink>
          )}{' '}
          at tick&nbsp;{figure(founder.born)}.
        </p>
        <p class="habits" title={`What its ${members ? 'typical' : 'founder’s'} genome did in a dish`}>
          {report?.habits.join(' ') ?? <span class="help">Watching it in a dish…</span>}
        </p>
        <div class="actions">
          <Button
            icon={History}
            text="Go to its birth"
            look="outlined"
            onClick={() => goTo({ tick: founder.born, follow: founder })}
          />
          <Button
            icon={Dna}
            text="Workbench"
            hint={`Open its ${members ? 'typical' : 'founder’s'} genome in the workbench`}
            look="outlined"
            onClick={() => openInWorkbench(members?.typical ?? founder.genome, clade.label)}
          />
        </div>
      </section>
      <Numbers clade={clade} />
      <WhyTheyWon clade={clade} />
      {account && <AccountSections account={account} colour={colour} />}
      {parent && <Unlike parent={parent} account={account} report={report} />}
      <NeighbourKnockout clade={clade} />
      <FounderGenes clade={clade} family={family} />
    </article>
  );
}
