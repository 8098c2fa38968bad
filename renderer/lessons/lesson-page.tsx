// One lesson, in its steps: predict, watch, run, and read what came of it.
import { Eye, Play, RotateCcw, Table } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LessonFacts, Report } from '../../sim/host/lessons/messages.ts';
import { counted } from '../format.ts';
import { Button } from '../ui/buttons.tsx';
import { TextField } from '../ui/fields.tsx';
import { JobProgress } from '../ui/job.tsx';
import { DotChart } from './dot-chart.tsx';
import { LineChart } from './line-chart.tsx';
import { attempt, exportResults, learner, progressIn, run, running, setProgress, startOver, watch } from './state.ts';

const LONGEST_NAME = 60;

interface StepProps {
  readonly lesson: LessonFacts;
}

export const Paragraphs = ({ text }: { readonly text: string }): JSX.Element => (
  <>
    {text.split('\n').map((paragraph, index) => (
      <p key={index}>{paragraph}</p>
    ))}
  </>
);

function Prediction({ lesson }: StepProps): JSX.Element {
  const { prediction, report } = progressIn(lesson);
  return (
    <section>
      <h3>1. Predict</h3>
      <Paragraphs text={lesson.setting} />
      <fieldset disabled={report !== undefined || running.value?.key === lesson.key}>
        <legend>{lesson.question}</legend>
        {lesson.predictions.map((text, index) => (
          <label class="card" key={index}>
            <input
              type="radio"
              name="prediction"
              checked={index === prediction}
              onChange={() => setProgress(lesson, { prediction: index })}
            />
            <span>{text}</span>
          </label>
        ))}
      </fieldset>
    </section>
  );
}

function Trials({ lesson }: StepProps): JSX.Element {
  const { groupLabels, replicates, ticks } = lesson;
  const { prediction, report } = progressIn(lesson);
  const isWaiting = prediction === undefined;
  const job = running.value;
  const eachKind = groupLabels.length > 1 ? ' of each kind' : '';
  return (
    <div class={isWaiting ? 'trials waiting' : 'trials'}>
      <section>
        <h3>2. Watch one world</h3>
        <Paragraphs text={lesson.watch.text} />
        <div class="actions">
          {groupLabels.map((label, group) => (
            <Button
              key={group}
              icon={Eye}
              text={label}
              hint="Opens in the main window. The world that you leave is kept."
              look="outlined"
              disabled={isWaiting}
              onClick={() => attempt(() => watch(lesson, group))}
            />
          ))}
        </div>
      </section>
      <section>
        <h3>3. Run many</h3>
        <p>
          One world may be a fluke. This runs {counted(replicates, 'world')}
          {eachKind} for {counted(ticks, 'tick')}, each with a new seed. Other learners get other runs.
        </p>
        <div class="actions">
          <button
            type="button"
            class={report ? 'button outlined' : 'button primary'}
            disabled={isWaiting}
            aria-disabled={job !== null}
            onClick={() => job ?? attempt(() => run(lesson))}
          >
            <Play size={16} />
            {report ? 'Run again' : `Run ${counted(replicates * groupLabels.length, 'world')}`}
          </button>
          {isWaiting && <span class="help">Make your prediction first.</span>}
          {job && <JobProgress share={job.share} onCancel={job.cancel} />}
        </div>
      </section>
    </div>
  );
}

function verdictOn(prediction: number, { supports }: Report['conclusion']): string {
  if (supports === null) return 'These runs do not settle it.';
  return supports === prediction ? 'Your runs agree.' : 'Your runs say otherwise.';
}

function Findings({ lesson, prediction, report }: StepProps & { prediction: number; report: Report }): JSX.Element {
  const { conclusion } = report;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [report]);
  return (
    <section class="found">
      <h3 ref={heading} tabIndex={-1}>
        4. What you found
      </h3>
      <p class="verdict">
        You predicted: “{lesson.predictions[prediction]}” <b>{verdictOn(prediction, conclusion)}</b>
      </p>
      <Paragraphs text={conclusion.text} />
      {lesson.charts.map((chart, index) =>
        'lines' in chart ? (
          <LineChart key={index} {...{ lesson, chart, report }} groups={report.series[index]} />
        ) : (
          <DotChart key={index} {...{ lesson, chart, report }} />
        ),
      )}
      <h3>{conclusion.isAsTaught ? 'Why' : 'What usually happens, and why'}</h3>
      <Paragraphs text={lesson.explanation} />
      <div class="actions hand-in">
        <TextField
          label="Your name"
          maxLength={LONGEST_NAME}
          value={learner.value}
          onChange={(name) => {
            learner.value = name;
          }}
        />
        <Button
          icon={Table}
          text="Export for the class…"
          hint="A CSV table with a row for each run, which can be pooled with everyone else’s"
          look="outlined"
          onClick={() => attempt(() => exportResults(lesson, prediction, report))}
        />
        <Button
          icon={RotateCcw}
          text="Start over"
          disabled={running.value !== null}
          onClick={() => startOver(lesson)}
        />
      </div>
    </section>
  );
}

export function LessonPage({ lesson }: StepProps): JSX.Element {
  const { prediction, report } = progressIn(lesson);
  return (
    <article>
      <Prediction lesson={lesson} />
      <Trials lesson={lesson} />
      {report && prediction !== undefined && <Findings {...{ lesson, prediction, report }} />}
    </article>
  );
}
