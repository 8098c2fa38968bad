// What a world's own part of the window may ask it. A question travels as `{ ask: NAME, ...args }`.
import type * as z from 'zod/mini';
import { InputError, quoted } from './errors.ts';
import { isRecord } from './scene-lists.ts';
import { finish } from './steps.ts';
import { anyOf } from './words.ts';

export interface Question<Args extends object, Reply> {
  readonly args: Args;
  readonly reply: Reply;
}

export type QuestionMap<Questions> = { [Name in keyof Questions]: Question<object, unknown> };

/** The arguments of a question about a file that the user chose. The sim process reads the file and fills them in. */
export interface FileText {
  readonly text: string;
  /** Without its folder and extension. */
  readonly fileName: string;
}

export type Answers<Questions extends QuestionMap<Questions>> = {
  readonly [Name in keyof Questions]: {
    readonly args: z.ZodMiniType<Questions[Name]['args']>;
    /** One that reads much of a large world yields between its parts. */
    answer(args: Questions[Name]['args']): Questions[Name]['reply'] | Generator<void, Questions[Name]['reply']>;
  };
};

/** Checks a question and answers it. One that is unknown or malformed is refused. */
export function answerQuestion<Questions extends QuestionMap<Questions>>(
  question: unknown,
  answers: Answers<Questions>,
): unknown {
  return finish(answerInParts(question, answers));
}

export function* answerInParts<Questions extends QuestionMap<Questions>>(
  question: unknown,
  answers: Answers<Questions>,
): Generator<void, unknown> {
  const name = isRecord(question) && question.ask;
  const entry = typeof name === 'string' && Object.hasOwn(answers, name) ? answers[name as keyof Questions] : null;
  if (!entry)
    throw new InputError(`This world has no answer to that. It can be asked for ${anyOf(Object.keys(answers))}.`);
  const args = entry.args.safeParse(question).data;
  if (!args) throw new InputError(`The question ${quoted(name)} has a missing or wrong argument.`);
  const reply: unknown = entry.answer(args);
  return reply instanceof Iterator ? yield* reply as Generator<void> : reply;
}
