// The calls whose contents are a world's own, typed by what that world declares in its messages.ts.
import type { FileText, QuestionMap } from '../sim/host/messages.ts';
import { ask } from './connection.ts';

type AboutAFile<Questions extends QuestionMap<Questions>> = {
  [Name in keyof Questions]: FileText extends Questions[Name]['args'] ? Name : never;
}[keyof Questions];

/** Like `ask`, each shows a failure as a notice, and then has no reply. */
export interface Asker<Questions extends QuestionMap<Questions>> {
  query<Name extends keyof Questions & string>(
    name: Name,
    args: Questions[Name]['args'],
  ): Promise<Questions[Name]['reply'] | undefined>;
  queryFile<Name extends AboutAFile<Questions> & string>(
    name: Name,
    ticket: number,
    entry?: string,
  ): Promise<Questions[Name]['reply'] | undefined>;
}

/** For use only while a world that answers these questions is open. */
export const askerOf = <Questions extends QuestionMap<Questions>>(): Asker<Questions> => ({
  query: (name, args) => ask('query', { question: { ask: name, ...args } }),
  queryFile: (name, ticket, entry) => ask('queryFile', { ask: name, ticket, entry }),
});
