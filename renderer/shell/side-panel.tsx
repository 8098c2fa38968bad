import type { JSX, TargetedKeyboardEvent } from 'preact';
import type { PageCommand } from '../../main/bridge.ts';
import type { WorldFacts } from '../../sim/host/messages.ts';
import { DiaryAndCalendar } from '../calendar/diary-and-calendar.tsx';
import { hintOf, runCommand } from '../commands.ts';
import { capitalised } from '../format.ts';
import { hasGenetics } from '../genetics/conditions.ts';
import { GuidePanel } from '../genetics/guide/guide-panel.tsx';
import { ChartsPanel } from '../panels/charts-panel.tsx';
import { HistoryPanel } from '../panels/history-panel.tsx';
import { InspectorPanel } from '../panels/inspector-panel.tsx';
import { SettingsPanel } from '../panels/settings-panel.tsx';
import { isAvailable, type PanelName, panel } from '../state.ts';
import { viewOf } from '../worlds/registry.ts';

interface PanelProps {
  readonly kind: WorldFacts;
}

const PANELS: Readonly<Record<PanelName, readonly [PageCommand, (props: PanelProps) => JSX.Element | null]>> = {
  charts: ['showCharts', ChartsPanel],
  inspector: ['showInspector', InspectorPanel],
  settings: ['showSettings', SettingsPanel],
  history: ['showHistory', HistoryPanel],
  tree: ['showTree', GuidePanel],
  diary: ['showDiary', DiaryAndCalendar],
};

function moveByArrows({ key, currentTarget }: TargetedKeyboardEvent<HTMLButtonElement>): void {
  const next = { ArrowLeft: currentTarget.previousElementSibling, ArrowRight: currentTarget.nextElementSibling }[key];
  if (!(next instanceof HTMLElement)) return;
  next.focus();
  next.click();
}

export function SidePanel({ kind }: PanelProps): JSX.Element {
  // The chosen panel is remembered through a world that lacks it.
  const shown = isAvailable(PANELS[panel.value][0]) ? panel.value : 'charts';
  const [, Panel] = PANELS[shown];
  const { second } = viewOf(kind.name);
  const secondLabel = 'label' in second ? second.label : kind.creature;
  const ownLabels: Record<string, string> = { inspector: secondLabel, tree: hasGenetics(kind) ? 'guide' : 'tree' };
  const labelOf = (name: string): string => capitalised(ownLabels[name] ?? name);
  const tabs = Object.entries(PANELS).filter(([, [command]]) => isAvailable(command));
  return (
    <>
      <div class="tabs" role="tablist">
        {tabs.map(([name, [command]]) => (
          <button
            type="button"
            role="tab"
            key={name}
            id={`tab-${name}`}
            tabIndex={name === shown ? 0 : -1}
            onKeyDown={moveByArrows}
            aria-selected={name === shown}
            title={hintOf(command)}
            onClick={() => runCommand(command)}
          >
            {labelOf(name)}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keys must reach it. */}
      <div class="panel" role="tabpanel" tabIndex={0} aria-labelledby={`tab-${shown}`} key={shown}>
        <h2 class="unseen">{labelOf(shown)}</h2>
        <Panel kind={kind} />
      </div>
    </>
  );
}
