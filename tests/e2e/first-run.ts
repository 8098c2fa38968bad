import { decode } from 'fast-png';
import { expect } from 'vitest';
import { vivariumJson } from '../support/cli.ts';
import { hashOfFile } from '../support/worlds.ts';
import { launch, smallWindowProfile } from './app.ts';

/** The middle of the stage, and the share of it that is brightly coloured. */
export async function picture({ page, stage }) {
  const { x, y, width, height } = await stage.boundingBox();
  const png = await page.screenshot({
    clip: { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 },
  });
  const { data, channels } = decode(png);
  let bright = 0;
  for (let at = 0; at < data.length; at += channels) if (Math.max(data[at], data[at + 1], data[at + 2]) > 150) bright++;
  return { bytes: png.toString('base64'), living: (bright * channels) / data.length };
}

/** It runs, the picture changes, a bot is picked, and a world is saved, reloaded and continued to the same digest. */
export async function firstRun(at, build, ...flags) {
  const first = await launch(smallWindowProfile(at('profile')), build, ...flags);
  await first.untilTick(1);
  await first.pause();
  await first.create({ seed: 7, width: 192, height: 108 });
  await first.untilTick(20);
  await first.pause();
  await first.goTo((await first.tick()) + 330);
  await first.stage.focus();
  const before = await picture(first);
  expect(before.living).toBeGreaterThan(0.02);
  await first.step(3);
  await expect.poll(async () => (await picture(first)).bytes).not.toBe(before.bytes);

  await first.stage.press('Enter');
  await first.untilText('.identity', 'Bot at');
  const genome = first.page.getByRole('list', { name: 'Genome', exact: true });
  await genome.waitFor();
  expect([await genome.locator('li').count(), await genome.locator('[aria-current=true]').count()]).toEqual([64, 1]);
  await first.button('Zoom to it').click();
  await first.untilText('.legend', 'Head, energy');
  await expect.poll(async () => (await picture(first)).living).toBeGreaterThan(0.005);

  const file = at('Мир é 世界.vivarium');
  await first.withFile('save', file);
  await first.untilText('.status .saving', 'Saved');
  const saved = await first.moment();
  await first.step(10);
  const unbroken = await first.moment();
  const renderer = await first.stage.getAttribute('data-renderer');
  expect(first.faults).toEqual([]);
  await first.app.close();

  const bytes = hashOfFile(file);
  const second = await launch(smallWindowProfile(at('another profile')), build, ...flags, file);
  expect(await second.moment()).toEqual(saved);
  await second.step(10);
  expect(await second.moment()).toEqual(unbroken);
  await second.app.close();
  expect(hashOfFile(file)).toBe(bytes);

  expect(vivariumJson('run', file, '--ticks', 10)).toMatchObject(unbroken);
  expect(vivariumJson('run', 'bots', '--seed', 7, '--size', '192x108', '--ticks', unbroken.tick)).toMatchObject(
    unbroken,
  );
  return { renderer, file, unbroken };
}
