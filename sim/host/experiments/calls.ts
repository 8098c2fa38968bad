import type { CallSet } from '../call-set.ts';
import type { ExperimentCalls } from './messages.ts';

export const experimentCalls: CallSet<ExperimentCalls> = { shapes: {}, handlers: () => ({}) };
