import type { CallSet } from '../call-set.ts';
import type { PatternCalls } from './messages.ts';

export const patternCalls: CallSet<PatternCalls> = { shapes: {}, handlers: () => ({}) };
