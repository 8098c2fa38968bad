import { execFileSync } from 'node:child_process';

/** Those that this Node's V8 has. Each version adds and drops some, and Node will not start with one that it lacks. */
export function knownV8Flags(flags: readonly string[]): string[] {
  const listing = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
  return flags.filter((flag) => listing.includes(`  ${flag.split('=')[0]} (`));
}
