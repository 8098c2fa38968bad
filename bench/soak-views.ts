// The views that the soak shows in turn, in the bots or the wild. Each leaves the window as it found it.
import type { PageCommand } from '../main/bridge.ts';
import type { Window } from './window.ts';

/** `stay` waits for this view's share of the round. */
type View = (window: Window, stay: () => Promise<void>) => Promise<void>;

const menu = ({ app }: Window, command: PageCommand): Promise<void> =>
  app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu()?.getMenuItemById(id)?.click(), command);

const panel =
  (command: PageCommand, part?: string): View =>
  async (window, stay) => {
    await menu(window, command);
    if (part) await window.page.getByRole('tabpanel').getByRole('button', { name: part, exact: true }).click();
    await stay();
  };

const dialog =
  (command: PageCommand): View =>
  async (window, stay) => {
    const shown = window.page.getByRole('dialog');
    await menu(window, command);
    await shown.waitFor();
    await stay();
    await window.page.keyboard.press('Escape');
    await shown.waitFor({ state: 'detached' });
  };

const followCloseUp: View = async (window, stay) => {
  await window.page.locator('canvas.world').click();
  for (let step = 0; step < 5; step++) await menu(window, 'zoomIn');
  await stay();
  await menu(window, 'stopFollowing');
  await menu(window, 'fit');
};

const familyPage: View = async ({ page }, stay) => {
  // Not a real click, since the list is in motion.
  await page.evaluate(`document.querySelector('.family-index button')?.click()`);
  await stay();
  await page.evaluate(`document.querySelector('.family-page header button')?.click()`);
};

const recap: View = async (window, stay) => {
  const { page } = window;
  await menu(window, 'showDiary');
  await page.getByRole('button', { name: 'Recap', exact: true }).click();
  await stay();
  await page.getByRole('button', { name: 'Close the recap' }).click();
};

export const VIEWS: readonly View[] = [
  followCloseUp,
  panel('showSettings'),
  panel('showHistory'),
  panel('showTree', 'Food web'),
  familyPage,
  panel('showTree', 'Family tree'),
  panel('showCalendar'),
  panel('showDiary'),
  recap,
  ...(
    [
      'newWorld',
      'recentRuns',
      'workbench',
      'experiment',
      'lessons',
      'exportPicture',
      'exportFilm',
      'exportTable',
      'rules',
    ] as const
  ).map(dialog),
  panel('showCharts'),
];
