import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { Simulation } from '../../sim/history/simulation.ts';
import { worldOf } from '../support/worlds.ts';

export const SMALL = { width: 48, height: 40, params: { sunBottom: 16, sunPace: 0 } };

export function failOnDamage(notice) {
  throw new Error(notice);
}

let unclosed = [];
const isOpen = (simulation) => simulation.history.db.open;

function closeAll() {
  for (const simulation of unclosed.filter(isOpen)) simulation.close();
  unclosed = [];
}

function closedAfterwards(simulation) {
  unclosed = [...unclosed.filter(isOpen), simulation];
  // A hook that held the simulation would keep its memory alive.
  onTestFinished(closeAll);
  return simulation;
}

export function recorded(path, scene = SMALL) {
  const simulation = Simulation.of(worldOf(scene));
  simulation.recordTo(path);
  return closedAfterwards(simulation);
}

export const reopened = (path, options = {}) =>
  closedAfterwards(
    Simulation.open(path, { threads: 1, target: (file) => file.cursor(), onDamage: failOnDamage, ...options }),
  );

/** Runs SQL on a file as any other program would, and returns the rows if there are any. */
export function query(path, sql) {
  const db = new Database(path);
  try {
    const statement = db.prepare(sql);
    return statement.reader ? statement.all() : statement.run();
  } finally {
    db.close();
  }
}
