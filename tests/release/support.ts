import { readFileSync } from 'node:fs';
import { fixture } from '../support/worlds.ts';

export const RELEASED_WORLDS = ['bots', 'stones', 'life', 'gomoku'];

export const released = (name) => fixture(`release-0.1.0/${name}`);

export const releasedJson = (name) => JSON.parse(readFileSync(released(name), 'utf8'));
