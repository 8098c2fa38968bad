// The lessons, and how far the learner has come in each. That is kept from one start to the next.
import { type Signal, signal } from '@preact/signals';
import type { FileType } from '../../main/bridge.ts';
import type { LessonFacts, LessonFile, Report } from '../../sim/host/lessons/messages.ts';
import type { Notice } from '../../sim/host/messages.ts';
import { call } from '../connection.ts';
import { CSV } from '../films/choose-file.ts';
import { remembered, rememberedJson } from '../remembered.ts';
import { addRemoval } from '../removals.ts';
import { chooseColouring, panel } from '../state.ts';
import { followJob } from '../ui/job.tsx';
import { closeDialog } from '../ui/modal.tsx';
import { showOutcome } from '../ui/outcome.ts';

const LESSON: FileType = { name: 'Lesson', extensions: ['json'] };
const MOST_OWN_LESSONS = 6;

export interface Progress {
  readonly prediction?: number;
  readonly report?: Report;
}

interface Running {
  readonly key: string;
  readonly share: number;
  cancel(): void;
}

export const lessons: Signal<readonly LessonFacts[]> = signal([]);
export const chosenKey: Signal<string> = remembered<string>('lesson', '');
export const learner: Signal<string> = remembered<string>('learner', '');
export const running: Signal<Running | null> = signal(null);
/** The world that was last opened for a lesson. */
export const watched: Signal<{ sim: number; lesson: LessonFacts; group: number } | null> = signal(null);
export const message: Signal<Notice | null> = signal(null);

const ownFiles = rememberedJson('own lessons', (found): LessonFile[] =>
  Array.isArray(found) ? found.filter((file) => typeof file?.name === 'string' && typeof file.text === 'string') : [],
);
/** By a lesson's key. */
const progress = rememberedJson('lessons', (found): Record<string, Progress> => ({ ...Object(found) }));

export const progressIn = ({ key }: LessonFacts): Progress => progress.value[key] ?? {};

export function setProgress({ key }: LessonFacts, next: Progress): void {
  progress.value = { ...progress.value, [key]: next };
}

export const attempt = (work: () => Promise<unknown>): Promise<void> => showOutcome(message, work);

export async function loadLessons(): Promise<void> {
  const all = await call('lessons', { own: ownFiles.value });
  lessons.value = all;
  progress.value = Object.fromEntries(all.map((lesson) => [lesson.key, progressIn(lesson)]));
}

/** It takes the place of one that was opened under the same name. */
export async function openLesson(): Promise<unknown> {
  const chosen = await window.desktop.choose({ to: 'open', type: LESSON });
  if (!chosen) return null;
  const { file, key } = await call('openLesson', { ticket: chosen.ticket });
  const isShipped = lessons.value.some((each) => each.key === key && !each.isOwn);
  const others = ownFiles.value.filter(({ name, text }) => name !== file.name && text !== file.text);
  if (!isShipped) ownFiles.value = [...others, file].slice(-MOST_OWN_LESSONS);
  await loadLessons();
  chosenKey.value = key;
  return `Opened ${chosen.name}.`;
}

export async function saveCopy({ file }: LessonFacts): Promise<unknown> {
  const chosen = await window.desktop.choose({ to: 'save', type: LESSON, name: file.name });
  if (!chosen) return null;
  await call('saveLesson', { ticket: chosen.ticket, text: file.text });
  return `Saved ${chosen.name}. Change it in a text editor, and open it here. The manual’s page on lessons explains its keys.`;
}

export function startOver(lesson: LessonFacts): void {
  const before = progressIn(lesson);
  setProgress(lesson, {});
  addRemoval({
    dialog: 'lessons',
    text: 'Cleared your prediction and results.',
    undo: () => setProgress(lesson, before),
  });
}

export async function watch(lesson: LessonFacts, group: number, seed?: number): Promise<void> {
  const sim = await call('watchLesson', { text: lesson.file.text, group, seed });
  watched.value = { sim, lesson, group };
  if (lesson.watch.colouring !== null) chooseColouring(lesson.watch.colouring);
  panel.value = 'charts';
  closeDialog();
}

/** The runs go on while the view is closed. */
export async function run(lesson: LessonFacts): Promise<void> {
  const { key, file } = lesson;
  const before = progressIn(lesson);
  const { done, cancel } = followJob(call('runLesson', { text: file.text }), ({ share }) => {
    running.value = { key, share, cancel };
  });
  running.value = { key, share: 0, cancel };
  const report = await done.finally(() => {
    running.value = null;
  });
  if (!report) return;
  setProgress(lesson, { ...before, report });
  if (before.report)
    addRemoval({ dialog: 'lessons', text: 'Replaced your last results.', undo: () => setProgress(lesson, before) });
}

export async function exportResults(lesson: LessonFacts, prediction: number, { runs }: Report): Promise<unknown> {
  const name = learner.value.trim();
  if (name === '') throw new Error('Type your name first, so that the table says whose runs these are.');
  const chosen = await window.desktop.choose({ to: 'save', type: CSV, name: `${lesson.file.name}, ${name}` });
  if (!chosen) return null;
  await call('exportLesson', { ticket: chosen.ticket, text: lesson.file.text, name, prediction, runs });
  return `Exported ${chosen.name}.`;
}
