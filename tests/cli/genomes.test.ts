import { writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { filled, PLANT } from '../genetics/support.ts';
import { vivariumJson } from '../support/cli.ts';
import { command, commandJson } from '../support/in-process-cli.ts';
import { fixture, scratchFolder } from '../support/worlds.ts';

it('explains numbers, a file and a shipped creature alike', async () => {
  for (const genome of [[20, 30, 2, 61, 60], ['np.array([20,30,2,61,60])'], [fixture('version-1.genome')], ['MOSS']]) {
    const { reachable, sentences, genome: genes } = await commandJson('explain', ...genome);
    expect([genes, reachable, sentences[0]]).toEqual([
      PLANT,
      [0, 1, 2, 3, 4],
      'Basks, and breeds to the east when it can.',
    ]);
  }
});

it('explains under a preset and settings, and prints what it can read again', async () => {
  const grower = [25, 1, 62, 61];
  expect((await commandJson('explain', grower.join(), '--preset', 'Thicket')).reachable).toEqual([0, 2, 3]);
  const file = scratchFolder()('saved.txt');
  const { stdout } = await command(
    'explain',
    grower.join(),
    '--preset',
    'thicket',
    '--set',
    'organs=complex',
    '--set',
    'organGenes=1',
  );
  writeFileSync(file, Buffer.from(`\ufeff${stdout.replaceAll('\n', '\r\n')}`, 'utf16le'));
  expect((await commandJson('explain', file)).genome).toEqual(filled(grower));
});

it('finds the world from a name, a saved listing or a trait, and else takes the bots', async () => {
  const file = scratchFolder()('saved.txt');
  // The pointer runs through every gene, so the listing has no line for the trade.
  writeFileSync(file, (await command('explain', '0', '--world', 'wild')).stdout);
  const genomes = ['Grass', file, 'trade plant\nrest', '20 63'];
  const plant = 'A plant of flavour 0.';
  const firstSentences = [];
  for (const genome of genomes) firstSentences.push((await commandJson('explain', genome)).sentences[0]);
  expect(firstSentences).toEqual([plant, plant, plant, 'Basks.']);
});

it('knocks out and duels', async () => {
  const { effects } = vivariumJson('knockout', '20 30 2 61 60');
  expect([effects.length, effects[0] < -0.9, effects[5]]).toEqual([64, true, 0]);
  expect((await command('knockout', '1 63')).stdout).toMatch(/^The unchanged colony dies out(?!.*NaN)/s);
  expect(vivariumJson('duel', '20 30 2 61 60', '1 63').shares).toEqual([1, 0]);
});

it.each([
  [['duel', 'moss', '1 x'], /The second genome: Gene 1/],
  [['duel', 'moss', 'grass'], /One genome is for the world bots, and the other for wild/],
  [['run', fixture('version-1.genome')], /is a genome, not a world/],
  [['explain', 'wolff'], /Did you mean wolf/],
  [['explain', fixture('format-1-bots.vivarium')], /is not text in UTF-8/],
])('refuses %j', async (args, cause) => {
  expect(await command(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
});
