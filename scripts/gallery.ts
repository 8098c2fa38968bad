// Takes a picture of each preset for the New World dialog. `npm run gallery -- life islands` does only those.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, type Page } from 'playwright-core';
import type { WorldKind } from '../sim/core/world.ts';
import { findElectron } from '../sim/runtime/electron.ts';
import { isRoot } from '../sim/runtime/system-packages.ts';
import { WORLD_KINDS } from '../sim/worlds/registry.ts';
import buildAll from './build.ts';
import { withDisplay } from './display.ts';

const FOLDER = 'assets/gallery';
const PICTURE = { width: 400, height: 200 };

async function picture(page: Page, { name: world, label, gallery }: WorldKind, preset: string): Promise<void> {
  const { tick, zoom } = gallery.presets?.[preset] ?? gallery;
  const button = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await button('New');
  await page.getByRole('dialog').getByRole('button', { name: label, exact: true }).click();
  await page.locator(`input[value="${preset}"]`).check();
  await page.getByRole('dialog').getByLabel('Seed', { exact: true }).fill('1');
  await button('Create');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByLabel('Go to tick').fill(String(tick));
  await page.keyboard.press('Enter');
  while ((await page.getByLabel('Go to tick').inputValue()) !== '') await page.waitForTimeout(200);
  for (let step = 0; step < zoom; step++) await page.keyboard.press('+');
  await page.waitForTimeout(1500);
  const { x, y, width, height } = (await page.locator('canvas.world').boundingBox()) ?? { x: 0, y: 0, ...PICTURE };
  const scale = PICTURE.width / (width - 24);
  const clip = {
    x: x + 12,
    y: y + (height - PICTURE.height / scale) / 2,
    width: width - 24,
    height: PICTURE.height / scale,
    scale,
  };
  await page.evaluate(`for (const each of document.querySelectorAll('.floating')) each.style.visibility = 'hidden'`);
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'jpeg', quality: 82, clip });
  writeFileSync(join(FOLDER, `preset-${world}-${preset}.jpg`), Buffer.from(data, 'base64'));
}

export default async function gallery(only: string[]): Promise<undefined> {
  mkdirSync(FOLDER, { recursive: true });
  await buildAll();
  const { executable } = await findElectron(process.cwd());
  const profile = mkdtempSync(join(tmpdir(), 'vivarium-gallery-'));
  await withDisplay(async (display) => {
    const flags = isRoot() ? ['--no-sandbox'] : [];
    const env = { ...process.env, ...display } as Record<string, string>;
    const app = await _electron.launch({
      executablePath: executable,
      args: [resolve('.'), ...flags, `--user-data-dir=${profile}`],
      env,
    });
    try {
      const page = await app.firstWindow();
      page.setDefaultTimeout(300_000);
      await page.getByRole('button', { name: 'Skip the tour' }).click();
      for (const kind of WORLD_KINDS) {
        const { name, presets } = kind;
        const wanted = presets.filter(
          (preset) => !preset.isUnlisted && (only.length === 0 || only.includes(name) || only.includes(preset.name)),
        );
        for (const preset of wanted) await picture(page, kind, preset.name);
      }
    } finally {
      await app.close();
      rmSync(profile, { recursive: true, force: true });
    }
  });
}
