import app from '../../docs/app.md';
import changes from '../../docs/changes.md';
import commandLine from '../../docs/command-line.md';
import experiments from '../../docs/experiments.md';
import exporting from '../../docs/exports.md';
import faults from '../../docs/faults.md';
import fieldGuide from '../../docs/field-guide.md';
import files from '../../docs/files.md';
import glossary from '../../docs/glossary.md';
import install from '../../docs/install.md';
import lab from '../../docs/lab.md';
import lessons from '../../docs/lessons.md';
import timeTravel from '../../docs/time-travel.md';
import workbench from '../../docs/workbench.md';
import { VIEWS } from '../worlds/registry.ts';

export interface ManualPage {
  /** Its file, without the extension. A world's page has the world's name. */
  readonly name: string;
  readonly label: string;
  readonly html: string;
}

export const MANUAL: readonly ManualPage[] = [
  ...Object.entries(VIEWS).map(([name, { manual }]) => ({ name, ...manual })),
  { name: 'app', label: 'The app', html: app },
  { name: 'field-guide', label: 'The field guide', html: fieldGuide },
  { name: 'time-travel', label: 'Time travel', html: timeTravel },
  { name: 'changes', label: 'Changing the world', html: changes },
  { name: 'workbench', label: 'The workbench', html: workbench },
  { name: 'lessons', label: 'Lessons', html: lessons },
  { name: 'lab', label: 'Strains and fitness', html: lab },
  { name: 'experiments', label: 'Experiments', html: experiments },
  { name: 'exports', label: 'Tables, pictures and films', html: exporting },
  { name: 'command-line', label: 'Command line and scripts', html: commandLine },
  { name: 'files', label: 'Files', html: files },
  { name: 'install', label: 'Installing', html: install },
  { name: 'faults', label: 'When things go wrong', html: faults },
  { name: 'glossary', label: 'Glossary', html: glossary },
];
