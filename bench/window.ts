// Launches the real app, for the benchmarks that run it for a long time or kill it.
import { resolve } from 'node:path';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { sandboxFlags } from '../sim/runtime/sandbox.ts';
import { userEnv } from './support.ts';

export const SIM_PROCESS = 'Vivarium Simulation';

export interface Window {
  readonly app: ElectronApplication;
  readonly page: Page;
  /** What the page has thrown. */
  readonly errors: readonly string[];
  tick(): Promise<number>;
}

export async function openWindow(profile: string, ...files: string[]): Promise<Window> {
  const args = [resolve('.'), ...sandboxFlags(), `--user-data-dir=${profile}`, ...files];
  const app = await _electron.launch({
    executablePath: userEnv.TEST_ELECTRON,
    args,
    env: userEnv,
    chromiumSandbox: true,
  });
  const page = await app.firstWindow();
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const tick = async (): Promise<number> =>
    Number((await page.locator('.status .tick').innerText()).replace(/\D/g, ''));
  await tick();
  const skip = page.getByRole('button', { name: 'Skip the tour' });
  if (await skip.isVisible()) await skip.click();
  return { app, page, errors, tick };
}

/** Runs the world at full speed. It must be paused beforehand. */
export async function runFlatOut(page: Page): Promise<void> {
  for (const key of [']', ']', ']', ']', 'Space']) await page.keyboard.press(key);
}
