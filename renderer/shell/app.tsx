import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ExperimentView } from '../experiments/experiment-view.tsx';
import { FilmDialog } from '../films/film-dialog.tsx';
import { PictureDialog } from '../films/picture-dialog.tsx';
import { Workbench } from '../genetics/workbench/workbench.tsx';
import { HelpDialog } from '../help/help-dialog.tsx';
import { LessonsView } from '../lessons/lessons-view.tsx';
import { StageView } from '../stage/stage-view.tsx';
import { ToolRail } from '../stage/tools.tsx';
import { type DialogName, dialog, info, kind } from '../state.ts';
import { TableDialog } from '../tables/table-dialog.tsx';
import { CompareBar } from '../time/compare-bar.tsx';
import { NoteDialog } from '../time/note-dialog.tsx';
import { Timeline } from '../time/timeline.tsx';
import { Cards } from './cards.tsx';
import { Legend } from './legend.tsx';
import { NewWorldDialog } from './new-world-dialog.tsx';
import { PatternChoiceDialog } from './pattern-choice-dialog.tsx';
import { RecentRunsDialog } from './recent-runs-dialog.tsx';
import { SidePanel } from './side-panel.tsx';
import { SnapshotDialog } from './snapshot-dialog.tsx';
import { Splitter } from './splitter.tsx';
import { StatusBar } from './status-bar.tsx';
import { Toolbar } from './toolbar.tsx';

const DIALOGS: Readonly<Record<DialogName, () => JSX.Element | null>> = {
  newWorld: NewWorldDialog,
  recentRuns: RecentRunsDialog,
  choosePattern: PatternChoiceDialog,
  takeSnapshot: SnapshotDialog,
  addNote: NoteDialog,
  help: HelpDialog,
  experiment: ExperimentView,
  lessons: LessonsView,
  workbench: Workbench,
  exportFilm: FilmDialog,
  exportTable: TableDialog,
  exportPicture: PictureDialog,
};

/** A file dropped anywhere on the window is opened. */
function DropTarget(): JSX.Element | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    window.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(true);
    });
    window.addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false));
    window.addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      setOver(false);
      if (!file) return;
      event.preventDefault();
      window.desktop.openDropped(file);
    });
  }, []);
  if (!isOver) return null;
  return (
    <div class="drop-target">
      {kind.value?.hasLand
        ? 'Drop a world, a scene, a genome or a pattern to open it, or a picture to make it the land'
        : 'Drop a world, a scene, a genome, a pattern or a picture to open it'}
    </div>
  );
}

export function App(): JSX.Element {
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  // Keyed by the simulation, so that nothing of one world is shown with the next.
  const sim = info.value?.sim;
  return (
    <div class="app">
      <Toolbar />
      <ToolRail />
      <main class="stage">
        <StageView />
        <CompareBar />
      </main>
      <Legend />
      <section class="timeline" aria-label="Time">
        {kind.value && <Timeline key={sim} kind={kind.value} />}
      </section>
      <aside class="side">
        <Splitter />
        <Cards />
        {kind.value && <SidePanel key={sim} kind={kind.value} />}
      </aside>
      <StatusBar />
      {OpenDialog && <OpenDialog />}
      <DropTarget />
    </div>
  );
}
