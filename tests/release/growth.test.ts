// What a world may gain after its release, without a change to anything that is stored.
import { describe, expect, it } from 'vitest';
import { sceneKeysOf } from '../../sim/core/optional-contents.ts';
import { kindNamed, WORLD_KINDS } from '../../sim/worlds/registry.ts';
import { RELEASED_WORLDS, releasedJson } from './support.ts';

describe.each(RELEASED_WORLDS)('since its release, %s', (name) => {
  const kind = kindNamed(name);
  const released = releasedJson(`output/params-${name}.json`);

  it('has an off value for each new parameter, and for no other', () => {
    const withoutOff = Object.keys(kind.params).filter((param) => kind.params[param].off === undefined);
    expect(withoutOff.sort()).toEqual(Object.keys(released.params).sort());
  });

  it('has its new statistics after the released ones', () => {
    const names = (stats) => stats.map((stat) => stat.name);
    expect(names(kind.stats).slice(0, released.stats.length)).toEqual(names(released.stats));
  });
});

it.each(WORLD_KINDS)('$name has scene keys that can be read, and layers that fit in a byte', (kind) => {
  const keys = sceneKeysOf(kind);
  expect(keys).toEqual([...new Set(keys.map((key) => key.toLowerCase()))]);
  const colourings = kind.colourings.map(({ name }) => name);
  expect(colourings).toEqual([...new Set(colourings)]);
  for (const { min, off, max } of Object.values(kind.layers ?? {})) {
    const bounds = [0, min, off, max, 255];
    expect(bounds.toSorted((a, b) => a - b)).toEqual(bounds);
  }
});
