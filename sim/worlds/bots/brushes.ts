import { InputError } from '../../core/errors.ts';
import type { PlannedAction } from '../../core/world.ts';
import type { BotsSetup } from './geometry.ts';
import type { Grid } from './grid.ts';

export function planBrush(_grid: Grid, _setup: BotsSetup, _action: unknown): PlannedAction {
  throw new InputError('A bots world cannot be edited by hand.');
}
