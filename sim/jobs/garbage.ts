// Asks V8 to collect garbage, for work that knows better than V8 when that pays.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** A minor collection is quick, and frees only what was made since the last. */
type Extent = 'minor' | 'major';

let collect: ((options: { readonly type: Extent }) => void) | undefined;

export function collectGarbage(type: Extent): void {
  if (!collect) setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc');
  collect?.({ type });
}
