import { basename, extname } from 'node:path';
import * as z from 'zod/mini';
import { InputError, within } from '../../core/errors.ts';
import { SEEDS } from '../../core/setup.ts';
import { checkWorlds } from '../../experiments/check.ts';
import { readLesson } from '../../experiments/lessons/read-lesson.ts';
import { classTable } from '../../experiments/lessons/report.ts';
import { drawFirstSeed, runLesson } from '../../experiments/lessons/run-lesson.ts';
import { keyOf, shippedLessons } from '../../experiments/lessons/shipped.ts';
import { scenesOf } from '../../experiments/start.ts';
import { defaultJobs } from '../../experiments/tasks.ts';
import { writeCsv } from '../../export/csv.ts';
import { writeText } from '../../files/replace.ts';
import { readText } from '../../files/text.ts';
import { between, type CallSet, name, natural, positive } from '../call-set.ts';
import type { LessonCalls, LessonFacts, LessonFile } from './messages.ts';

const MOST_BYTES = 500_000;

function factsOf(file: LessonFile, isOwn: boolean): LessonFacts {
  const { id: _, conclusions: __, groups, ...shown } = readLesson(file.text);
  const { seeds, ticks } = groups[0].plan;
  const key = keyOf(file);
  return { ...shown, file, key, isOwn, groupLabels: groups.map(({ label }) => label), replicates: seeds.length, ticks };
}

function factsIfReadable(file: LessonFile): LessonFacts[] {
  try {
    return [factsOf(file, true)];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

async function openLesson(path: string): Promise<LessonFacts> {
  const text = readText(path, { holds: 'a lesson', mostBytes: MOST_BYTES });
  const facts = within(basename(path), () => factsOf({ name: basename(path, extname(path)), text }, true));
  // Only a world can check its founders and its changes.
  for (const group of readLesson(text).groups) {
    await checkWorlds(group.plan, { jobs: 1 }).catch((error: Error) => {
      throw new InputError(`${basename(path)}: groups.${group.name}: ${error.message}`);
    });
  }
  return facts;
}

const text = z.string().check(z.maxLength(MOST_BYTES));
const ticket = positive;
const seed = between(SEEDS.min, SEEDS.max);
const runs = z.array(z.array(z.object({ seed, digest: z.string(), values: z.array(z.nullable(z.number())) })));

export const lessonCalls: CallSet<LessonCalls> = {
  shapes: {
    lessons: z.object({ own: z.array(z.object({ name: z.string(), text })) }),
    openLesson: z.object({ ticket }),
    saveLesson: z.object({ ticket, text }),
    watchLesson: z.object({ text, group: natural, seed: z.optional(seed) }),
    runLesson: z.object({ text }),
    exportLesson: z.object({ ticket, text, name, prediction: natural, runs }),
  },
  handlers: (host) => ({
    lessons: ({ own }) => [...shippedLessons().map((file) => factsOf(file, false)), ...own.flatMap(factsIfReadable)],
    openLesson: ({ ticket }) => openLesson(host.pathOf(ticket)),
    saveLesson: ({ ticket, text }) => writeText(host.pathOf(ticket), [text]),
    watchLesson({ text, group, seed }) {
      const lesson = readLesson(text);
      const { label, plan } = lesson.groups[group] ?? {};
      if (!plan?.start) throw new InputError('The lesson has no such group.');
      host.create(scenesOf(plan.start)(seed ?? drawFirstSeed(lesson)), {}, { title: label, speed: lesson.watch.speed });
      return Number(host.current?.sim);
    },
    runLesson({ text }) {
      const lesson = readLesson(text);
      return host.jobs.start(({ signal, report }) =>
        runLesson(lesson, drawFirstSeed(lesson), {
          jobs: defaultJobs(1),
          signal,
          onProgress: (share) => report({ share }),
        }),
      );
    },
    exportLesson({ ticket, text, ...learner }) {
      const { header, rows } = classTable(readLesson(text), learner);
      writeCsv(host.pathOf(ticket), header, rows);
    },
  }),
};
