// Whether each lesson comes out as it teaches, tried as a learner would try it.
import { readLesson } from '../sim/experiments/lessons/read-lesson.ts';
import { runLesson, runsIn } from '../sim/experiments/lessons/run-lesson.ts';
import { shippedLessons } from '../sim/experiments/lessons/shipped.ts';
import { defaultJobs } from '../sim/experiments/tasks.ts';
import { HELD_OUT_SEEDS } from './seeds.ts';
import { type Benchmarks, report } from './support.ts';

const TRIES = 20;

/** No two runs share a seed, in one try or in two. */
async function tryLesson(text: string): Promise<void> {
  const lesson = readLesson(text);
  const begun = process.cpuUsage();
  let asTaught = 0;
  for (let index = 0; index < TRIES; index++) {
    const firstSeed = HELD_OUT_SEEDS[0] + index * runsIn(lesson);
    const { conclusion } = await runLesson(lesson, firstSeed, { jobs: defaultJobs(1) });
    console.log(`Seeds from ${firstSeed}${conclusion.isAsTaught ? '' : ', NOT AS TAUGHT'}: ${conclusion.text}`);
    if (conclusion.isAsTaught) asTaught++;
  }
  const { user, system } = process.cpuUsage(begun);
  report([
    ['Lesson', 'as taught', 'CPU-seconds a try'],
    [lesson.title, `${asTaught} of ${TRIES}`, ((user + system) / 1e6 / TRIES).toFixed(1)],
  ]);
}

export const lessonBenchmarks: Benchmarks = Object.fromEntries(
  shippedLessons().map(({ text }, index) => [`lesson-${index + 1}`, () => tryLesson(text)]),
);
