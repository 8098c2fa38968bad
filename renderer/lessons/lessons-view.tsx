import './lessons.css';
import { Check, FileDown, FileUp, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LessonFacts } from '../../sim/host/lessons/messages.ts';
import { Button } from '../ui/buttons.tsx';
import { closeDialog, Modal } from '../ui/modal.tsx';
import { DialogUndoOffer } from '../ui/undo-offer.tsx';
import { LessonPage } from './lesson-page.tsx';
import { attempt, chosenKey, lessons, loadLessons, message, openLesson, progressIn, saveCopy } from './state.ts';

function LessonList({ shown }: { readonly shown: LessonFacts | undefined }): JSX.Element {
  const choose = (key: string): void => {
    chosenKey.value = key;
    message.value = null;
  };
  return (
    <nav aria-label="Lessons">
      <h1>Lessons</h1>
      <p class="help">Each takes about ten minutes.</p>
      <ol>
        {lessons.value.map((lesson, index) => (
          <li key={lesson.key}>
            <button type="button" class="card" aria-current={lesson === shown} onClick={() => choose(lesson.key)}>
              <span class="number">
                {progressIn(lesson).report ? <Check size={14} aria-label="Done" /> : index + 1}
              </span>
              <span>
                {lesson.title}
                {lesson.isOwn && <span class="help">From {lesson.file.name}</span>}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <Button icon={FileUp} text="Open a lesson…" hint="One that a teacher wrote" onClick={() => attempt(openLesson)} />
      {shown && (
        <Button
          icon={FileDown}
          text="Save a copy to change…"
          hint="This lesson as a text file"
          onClick={() => attempt(() => saveCopy(shown))}
        />
      )}
    </nav>
  );
}

export function LessonsView(): JSX.Element {
  useEffect(() => void attempt(loadLessons), []);
  const shown = lessons.value.find(({ key }) => key === chosenKey.value) ?? lessons.value.at(0);
  const notice = message.value;
  return (
    <Modal label="Lessons" look="view lessons">
      <LessonList shown={shown} />
      <div class="lesson">
        <header>
          <h2>{shown?.title}</h2>
          <Button icon={X} hint="Close (Escape)" onClick={closeDialog} />
        </header>
        {shown && <LessonPage key={shown.key} lesson={shown} />}
        <DialogUndoOffer />
        <p class={`notice-line ${notice?.tone === 'error' ? 'failure' : 'help'}`} role="alert">
          {notice?.text}
        </p>
      </div>
    </Modal>
  );
}
