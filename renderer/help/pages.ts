import app from '../../docs/app.md';
import changes from '../../docs/changes.md';
import commandLine from '../../docs/command-line.md';
import experiments from '../../docs/experiments.md';
import faults from '../../docs/faults.md';
import fieldGuide from '../../docs/field-guide.md';
import files from '../../docs/files.md';
import glossary from '../../docs/glossary.md';
import install from '../../docs/install.md';
import lab from '../../docs/lab.md';
import land from '../../docs/land.md';
import lessons from '../../docs/lessons.md';
import pictures from '../../docs/pictures.md';
import scripts from '../../docs/scripts.md';
import tables from '../../docs/tables.md';
import timeTravel from '../../docs/time-travel.md';
import why from '../../docs/why.md';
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
  { name: 'land', label: 'Land and seasons', html: land },
  { name: 'changes', label: 'Strikes and the calendar', html: changes },
  { name: 'time-travel', label: 'Time travel', html: timeTravel },
  { name: 'why', label: 'Why did they win?', html: why },
  { name: 'workbench', label: 'The workbench', html: workbench },
  { name: 'lessons', label: 'Lessons', html: lessons },
  { name: 'lab', label: 'Strains and fitness', html: lab },
  { name: 'experiments', label: 'Experiments', html: experiments },
  { name: 'tables', label: 'Tables', html: tables },
  { name: 'pictures', label: 'Pictures and films', html: pictures },
  { name: 'command-line', label: 'The command line', html: commandLine },
  { name: 'scripts', label: 'Scripts', html: scripts },
  { name: 'files', label: 'Files', html: files },
  { name: 'install', label: 'Installing', html: install },
  { name: 'faults', label: 'When things go wrong', html: faults },
  { name: 'glossary', label: 'Glossary', html: glossary },
];
