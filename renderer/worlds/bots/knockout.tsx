import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Genome, Knockout } from '../../../sim/analysis/genomes/messages.ts';
import type { Params } from '../../../sim/host/messages.ts';
import { call } from '../../connection.ts';
import { Button } from '../../ui/buttons.tsx';
import { Trial } from '../../workbench/trial.tsx';

interface Subject {
  readonly genome: Genome;
  readonly params: Params;
}

const trial = new Trial<Knockout>('Disabling each gene…');

export const knockoutOf = ({ genome, params }: Subject): Knockout | undefined => trial.of([genome, params]).result;

export function KnockoutButton({ genome, params, onStart }: Subject & { onStart(): void }): JSX.Element {
  const { result, share } = trial.of([genome, params]);
  const toggle = (): void => {
    if (result) trial.forget();
    else trial.start([genome, params], call('knockout', { genome, params }));
    onStart();
  };
  return (
    <Button
      icon={FlaskConical}
      text={result ? 'Show the roles again' : 'Which genes matter?'}
      hint="Disables each gene in turn, grows a colony of each variant, and paints the genome by the harm done"
      look="outlined"
      disabled={share !== undefined}
      onClick={toggle}
    />
  );
}

export function KnockoutReport({ genome, params }: Subject): JSX.Element | null {
  const result = knockoutOf({ genome, params });
  if (!result) return trial.report([genome, params]);
  return (
    <p class={result.diesOut ? 'knockout dies-out' : 'knockout'} role="status">
      {result.summary}
    </p>
  );
}
