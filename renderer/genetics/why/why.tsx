// The questions on a family's page that are answered by replaying its past.
import { CircleQuestionMark, FlaskConical } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Clade } from '../../../sim/host/messages.ts';
import type { FamilyKnockout, Verdict, Why } from '../../../sim/why/messages.ts';
import { callSim } from '../../connection.ts';
import { info, status } from '../../state.ts';
import { descentSeen } from '../../time/descent.ts';
import { useAnswer } from '../../ui/answers.ts';
import { Button } from '../../ui/buttons.tsx';
import { useStatus } from '../../ui/queries.ts';
import { worldConditions } from '../conditions.ts';
import { GeneKey, Genes } from '../genome-grid.tsx';
import { TrialJob } from '../trial-job.tsx';
import { Outcomes } from './outcomes.tsx';

const VERDICTS: Readonly<Record<Verdict, string>> = { selection: 'Selection', luck: 'Luck', unclear: 'Unclear' };

const whyJob = new TrialJob<Why>('Replaying its rise…');
const knockoutJob = new TrialJob<FamilyKnockout>('Disabling each gene…');

/** A family's id holds within one branch of one world. */
const useSubject = ({ id }: Clade): unknown => [info.value?.sim, useStatus('branch'), id];

const askedOf = ({ id }: Clade): { readonly family: number; readonly tick: number } => ({
  family: id,
  tick: descentSeen.peek()?.ticks.at(-1) ?? status.peek()?.tick ?? 0,
});

function Answer({ verdict, sentences, rise, arms, method }: Why): JSX.Element {
  return (
    <>
      {sentences.map((text, index) => (
        <p key={text}>
          {index === 0 && <b class={`verdict ${verdict}`}>{VERDICTS[verdict]}</b>} {text}
        </p>
      ))}
      {rise && <Outcomes rise={rise} arms={arms} />}
      {method && <p class="help">{method}</p>}
    </>
  );
}

export function WhyTheyWon({ clade }: { readonly clade: Clade }): JSX.Element {
  const subject = useSubject(clade);
  const { result, share } = whyJob.of(subject);
  return (
    <section class="why">
      <Button
        icon={CircleQuestionMark}
        text="Why did they win?"
        hint="Replays its rise among its real neighbours, as it was and with its new genes put back"
        look={result ? 'outlined' : 'primary'}
        onClick={() => share === undefined && whyJob.start(subject, callSim('why', askedOf(clade)))}
      />
      {whyJob.report(subject)}
      <div role="status">{result && <Answer {...result} />}</div>
    </section>
  );
}

function PaintedGenome({ knockout }: { readonly knockout: FamilyKnockout }): JSX.Element | null {
  const genes = useAnswer('explain', { genome: knockout.genome, ...worldConditions.value })?.genes;
  if (!genes) return null;
  return (
    <>
      <Genes
        label="Its commonest genome"
        genes={genes}
        knockout={knockout}
        hint="Point at a gene to see what it does."
      />
      <GeneKey genes={genes} knockout={knockout} />
    </>
  );
}

export function NeighbourKnockout({ clade }: { readonly clade: Clade }): JSX.Element {
  const subject = useSubject(clade);
  const { result, share } = knockoutJob.of(subject);
  const toggle = (): void => {
    if (result) knockoutJob.forget();
    else if (share === undefined) knockoutJob.start(subject, callSim('knockoutAmongNeighbours', askedOf(clade)));
  };
  return (
    <section class="why">
      <Button
        icon={FlaskConical}
        text={result ? 'Hide which genes matter' : 'Which genes matter?'}
        hint="Disables each gene of its commonest genome in turn, where it really lived and among its neighbours"
        look="outlined"
        onClick={toggle}
      />
      {knockoutJob.report(subject)}
      <div role="status">
        {result && <p class={result.diesOut ? 'knockout dies-out' : 'knockout'}>{result.summary}</p>}
      </div>
      {result && <PaintedGenome knockout={result} />}
    </section>
  );
}
