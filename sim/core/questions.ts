// What a world's own part of the window may ask it. A question travels as `{ ask: NAME, ...args }`.
import type * as z from 'zod/mini';
import { InputError } from './errors.ts';
import { isRecord } from './scene-lists.ts';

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
    answer(args: Questions[Name]['args']): Questions[Name]['reply'];
  };
};

/** Checks a question and answers it. One that is unknown or malformed is refused with the given sentence. */
export function answerQuestion<Questions extends QuestionMap<Questions>>(
  question: unknown,
  answers: Answers<Questions>,
  refusal: string,
): unknown {
  const name = isRecord(question) && question.ask;
  const entry = typeof name === 'string' && Object.hasOwn(answers, name) ? answers[name as keyof Questions] : null;
  const args = entry?.args.safeParse(question).data;
  if (!entry || !args) throw new InputError(refusal);
  return entry.answer(args);
}
