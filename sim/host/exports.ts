import { writeLandFile } from '../files/land-file.ts';
import { writeSceneFile } from '../files/scene-file.ts';
import type { Simulation } from '../history/simulation.ts';
import type { Exported } from './messages.ts';

export const exportFrom = ({ world }: Simulation, path: string, what: Exported): void =>
  (what === 'scene' ? writeSceneFile : writeLandFile)(path, world);
