// What passes between the Lessons view and the sim process. The page holds each lesson's text, and its results.
import type { Lesson, LessonChart } from '../../experiments/lessons/lesson.ts';
import type { Report } from '../../experiments/lessons/messages.ts';
import type { LessonFile } from '../../experiments/lessons/shipped.ts';
import type { Call, Job } from '../call-types.ts';

export { formatMeasure, type LinesOfGroup } from '../../experiments/lessons/messages.ts';
export type { LessonChart, LessonFile, Report };

type Words = Pick<Lesson, 'title' | 'setting' | 'question' | 'predictions' | 'watch' | 'explanation'>;

export interface LessonFacts extends Words, Pick<Lesson, 'measures' | 'charts'> {
  readonly file: LessonFile;
  /** Another for any change to the file. */
  readonly key: string;
  /** Whether it was opened from a file. */
  readonly isOwn: boolean;
  readonly groupLabels: readonly string[];
  readonly replicates: number;
  readonly ticks: number;
}

interface OfLesson {
  readonly text: string;
}

export interface LessonCalls {
  /** The shipped lessons, and then those of `own` that can be read. */
  lessons: Call<{ readonly own: readonly LessonFile[] }, LessonFacts[]>;
  openLesson: Call<{ readonly ticket: number }, LessonFacts>;
  saveLesson: Call<OfLesson & { readonly ticket: number }>;
  /** Opens a world of that group, with a new seed if none is given. Returns its `sim`. */
  watchLesson: Call<OfLesson & { readonly group: number; readonly seed?: number }, number>;
  /** With seeds that are drawn anew. */
  runLesson: Call<OfLesson, Job<Report>>;
  exportLesson: Call<
    OfLesson & { readonly ticket: number; readonly name: string; readonly prediction: number } & Pick<Report, 'runs'>
  >;
}
