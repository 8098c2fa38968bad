import { findElectron } from '../sim/runtime/electron.ts';
import { electronWithWebgl } from './webgl.ts';

/** Fetches what `npm test` would, and needs no build, so it can run beside one. */
export default async function fetchElectron(): Promise<undefined> {
  electronWithWebgl(await findElectron(process.cwd()));
}
