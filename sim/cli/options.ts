// Flags that several commands share.
import { InputError, quoted } from '../core/errors.ts';
import { splitSize, type WorldOptions } from '../core/setup.ts';

export const BRANCH_OPTION = [
  '--branch <name>',
  'a branch of the world file, by name or number; without it, the last one used',
] as const;

export const JSON_OPTION = ['--json', 'print the result as one JSON object'] as const;

export interface WorldFlags {
  readonly preset?: string;
  readonly size?: string;
  readonly seed?: string;
  readonly set?: readonly string[];
}

/** For a flag that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function splitSetting(setting: string): [string, string] {
  const equals = setting.indexOf('=');
  if (equals < 1) throw new InputError(`--set takes NAME=VALUE, like mutationRate=0.1, not ${quoted(setting)}.`);
  return [setting.slice(0, equals), setting.slice(equals + 1)];
}

export function worldOptionsOf({ preset, size, seed, set = [] }: WorldFlags): WorldOptions {
  return {
    preset,
    seed,
    size: size === undefined ? undefined : splitSize(size),
    params: Object.fromEntries(set.map(splitSetting)),
  };
}
