// Beside a lesson's world: what to watch for, and the way back.
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { showFailure } from '../connection.ts';
import { info } from '../state.ts';
import { Button, CommandButton } from '../ui/buttons.tsx';
import { Paragraphs } from './lesson-page.tsx';
import { watch, watched } from './state.ts';

export function LessonCard(): JSX.Element | null {
  if (!watched.value || watched.value.sim !== info.value?.sim) return null;
  const { lesson, group } = watched.value;
  const close = (): void => {
    watched.value = null;
  };
  return (
    <section class="guide floating lesson-card" aria-label="What to watch for">
      <header>
        <h2>{lesson.groupLabels[group]}</h2>
        <Button icon={X} hint="Close" onClick={close} />
      </header>
      <Paragraphs text={lesson.watch.text} />
      <div class="actions">
        <CommandButton command="lessons" text="Back to the lesson" look="primary" />
        <Button
          text="Watch again"
          hint="A new world of this kind"
          look="outlined"
          onClick={() => watch(lesson, group).catch(showFailure)}
        />
      </div>
    </section>
  );
}
