import type { CallSet } from '../call-set.ts';
import type { FilmCalls } from './messages.ts';

export const filmCalls: CallSet<FilmCalls> = { shapes: {}, handlers: () => ({}) };
