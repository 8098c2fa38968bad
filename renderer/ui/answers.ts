import { useEffect, useState } from 'preact/hooks';
import type { PageCalls } from '../../sim/host/messages.ts';
import { call, showFailure } from '../connection.ts';

/** The reply to a call, asked again whenever the arguments change. The previous reply stays until the next arrives. */
export function useAnswer<Name extends keyof PageCalls>(
  name: Name,
  args: PageCalls[Name]['args'],
): PageCalls[Name]['reply'] | undefined {
  const [answer, setAnswer] = useState<PageCalls[Name]['reply']>();
  // Replies come in the order of the calls, so a late one never replaces a newer.
  useEffect(() => {
    call(name, args).then(setAnswer, showFailure);
  }, [name, JSON.stringify(args)]);
  return answer;
}
