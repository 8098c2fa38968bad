// What the user does to a world. It is all that a replay needs beside a snapshot.
import { InputError } from '../core/errors.ts';
import { changesTo, type Params, readParams } from '../core/params.ts';
import { isRecord } from '../core/scene-lists.ts';
import type { World, WorldKind } from '../core/world.ts';

export interface Edit {
  readonly type: 'params';
  readonly params: Params;
}

export interface StampedEdit {
  /** It is made after the world has reached this tick. */
  readonly tick: number;
  /** Its place among all the edits of its line, from 1. */
  readonly number: number;
  readonly edit: Edit;
}

export function readEdit(kind: WorldKind, json: unknown): Edit {
  if (!isRecord(json) || json.type !== 'params' || !isRecord(json.params))
    throw new InputError('It is of no known type.');
  return { type: 'params', params: readParams(kind.params, json.params) };
}

export function applyEdit(world: World, { params }: Edit): void {
  const current = world.setup.params;
  world.setParams({ ...current, ...changesTo(world.kind.params, current, params) });
}
