import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { status } from '../../state.ts';
import { strains } from './state.ts';

const MOST_KEYS = 8;

/** For the legend: the living strains. */
export function StrainKeys(): JSX.Element {
  // As text, so that it is drawn again only when one dies out.
  const alive = useComputed(() => status.value?.strains.map(({ count }) => Math.sign(count)).join('')).value;
  const living = strains.value.filter((_, index) => alive?.[index] === '1');
  if (strains.value.length === 0) return <span>None yet: name some with the Strain tool.</span>;
  return (
    <>
      {living.slice(0, MOST_KEYS).map(({ name, colour }) => (
        <span class="key strain" key={name} title={name}>
          <i style={{ background: colour }} />
          <span>{name}</span>
        </span>
      ))}
      {living.length > MOST_KEYS && <span>and {living.length - MOST_KEYS} more</span>}
    </>
  );
}
