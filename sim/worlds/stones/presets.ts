import type { Params } from '../../core/params.ts';
import type { Preset } from '../../core/world.ts';

const LEARNING: Params = { view: 'near', wrap: true, diagonals: false, exchangeFactor: 1, mutationRate: 0.0001 };

export const STONES_PRESETS: readonly Preset[] = [
  {
    name: 'dance',
    label: 'Dance',
    help: 'The stones see only their neighbours. They jam, and then learn to keep out of each other’s way.',
    size: { width: 48, height: 48 },
    params: { ...LEARNING, stones: 900 },
  },
  {
    name: 'small-dance',
    label: 'Small dance',
    help: 'The dance on a board where single stones are easy to follow.',
    size: { width: 24, height: 24 },
    params: { ...LEARNING, stones: 230 },
  },
  {
    name: 'commons',
    label: 'Commons',
    help: 'Stones that see the whole board crowd together and grow alike, but hardly learn.',
    params: {},
  },
  {
    name: 'universe',
    label: 'Universe',
    help: 'The barest rules: all see the same board, and a stone may slide far in one tick.',
    isUnlisted: true,
    params: { view: 'fixed', moveOnce: false },
  },
  {
    name: 'sight',
    label: 'Far sight',
    help: 'Weights cross any gap, so stones grow alike from afar.',
    params: { lines: 'sight' },
  },
  {
    name: 'selfish',
    label: 'Selfish neurons',
    help: 'Each neuron has a heritable urge to be passed on, and the keen ones spread.',
    params: { exchange: 'evolved' },
  },
  {
    name: 'hermits',
    label: 'Hermits',
    help: 'No exchange, so the stones never grow alike: the control for the Commons.',
    params: { exchangeFactor: 0 },
  },
];
