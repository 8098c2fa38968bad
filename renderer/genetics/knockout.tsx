import { FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Genome, Knockout } from '../../sim/genetics/messages.ts';
import type { NamedConditions } from '../../sim/host/workbench/messages.ts';
import { call } from '../connection.ts';
import { Button } from '../ui/buttons.tsx';
import { TrialJob } from './trial-job.tsx';

interface Subject {
  readonly genome: Genome;
  readonly conditions: NamedConditions;
}

const trial = new TrialJob<Knockout>('Disabling each gene…');

export const knockoutOf = ({ genome, conditions }: Subject): Knockout | undefined =>
  trial.of([genome, conditions]).result;

export function KnockoutButton({ genome, conditions, onStart }: Subject & { onStart(): void }): JSX.Element {
  const { result, share } = trial.of([genome, conditions]);
  const toggle = (): void => {
    if (result) trial.forget();
    else trial.start([genome, conditions], call('knockout', { genome, ...conditions }));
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

export function KnockoutReport({ genome, conditions }: Subject): JSX.Element | null {
  const result = knockoutOf({ genome, conditions });
  if (!result) return trial.report([genome, conditions]);
  return (
    <p class={result.diesOut ? 'knockout dies-out' : 'knockout'} role="status">
      {result.summary}
    </p>
  );
}
