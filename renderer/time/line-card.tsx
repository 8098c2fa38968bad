import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Clade } from '../../sim/host/messages.ts';
import { cssColour, figure, finePercent } from '../format.ts';
import { Button } from '../ui/buttons.tsx';
import { descentSeen } from './descent.ts';
import { chosenClade } from './state.ts';

/** For a line of descent that is no family, and so has no page. */
export function LineCard({ clade: { id, label, colour, shares } }: { readonly clade: Clade }): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.scrollIntoView({ block: 'nearest' });
  }, [id]);
  const close = (): void => {
    chosenClade.value = null;
  };
  return (
    <section class="line-card" ref={card}>
      <h2 class="key">
        <i style={{ background: cssColour(colour) }} />
        {label}
        <Button icon={X} hint="Close" onClick={close} />
      </h2>
      <p>
        Its share at tick {figure(descentSeen.value?.ticks.at(-1) ?? 0)} is {finePercent(Number(shares.at(-1)))}, and
        was {finePercent(Math.max(...shares))} at the most.
      </p>
    </section>
  );
}
