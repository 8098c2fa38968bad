// What a plan sets and varies: parameters, the preset and the size.
import { InputError, itemNamed, knownName, quoted } from '../core/errors.ts';
import { type Params, readParams } from '../core/params.ts';
import { checkShape, readSide, splitSize } from '../core/setup.ts';
import type { WorldKind } from '../core/world.ts';
import { fieldsOf, recordOf, textOf } from './fields.ts';
import type { Varied } from './plan.ts';
import { type CountedValues, countValues, type Domain } from './values.ts';

export interface CountedSettings {
  readonly params: Params;
  readonly vary: Readonly<Record<string, CountedValues>>;
}

export const readPreset = ({ presets }: WorldKind, given: unknown): string =>
  itemNamed('preset', textOf('preset', given), presets).name;

export function readSize(kind: WorldKind, given: unknown): string {
  const sides = splitSize(typeof given === 'string' ? given : JSON.stringify(given));
  const width = readSide(kind, 'width', sides.width);
  const height = readSide(kind, 'height', sides.height);
  checkShape(kind, { width, height });
  return `${width}x${height}`;
}

export function domainOf(kind: WorldKind, name: string): Domain {
  if (name === 'preset') return { name, range: null, read: (given) => readPreset(kind, given) };
  if (name === 'size') return { name, range: null, read: (given) => readSize(kind, given) };
  const spec = kind.params[knownName('parameter', name, Object.keys(kind.params))];
  return {
    name,
    range: 'min' in spec ? { min: spec.min, max: spec.max, whole: spec.type === 'integer' } : null,
    read: (given) => readParams(kind.params, { [name]: given })[name],
  };
}

export function readSetParams(kind: WorldKind, given: unknown): Params {
  const typed = recordOf('params', given);
  const listed = Object.keys(typed).find((name) => Array.isArray(typed[name]));
  if (listed) throw new InputError(`${quoted(listed)} has a list of values, so it belongs in vary, not in params.`);
  return readParams(kind.params, typed);
}

export const bothSetAndVaried = (name: string): InputError =>
  new InputError(`${name} is both set and varied. Leave one out.`);

export function readSettings(
  kind: WorldKind,
  given: { readonly params?: unknown; readonly vary?: unknown },
): CountedSettings {
  const params = readSetParams(kind, given.params);
  const names = [...Object.keys(kind.params), 'preset', 'size'];
  const vary = Object.entries(fieldsOf('vary', given.vary, names, 'parameter')).map(([name, values]) => {
    if (name in params) throw bothSetAndVaried(name);
    return [name, countValues(domainOf(kind, name), values ?? [])];
  });
  return { params, vary: Object.fromEntries(vary) };
}

export const expandVaried = ({ vary }: CountedSettings): Varied =>
  Object.fromEntries(Object.entries(vary).map(([name, values]) => [name, values.expand()]));
