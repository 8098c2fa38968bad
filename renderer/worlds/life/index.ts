import type { WorldView } from '../world-view.ts';
import { LifePanel } from './panel.tsx';
import './life.css';

export const lifeView: WorldView = { tools: [], second: { label: 'Cells', Panel: LifePanel } };
