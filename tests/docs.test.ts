import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';
import { anchorOf } from '../renderer/help/anchor.ts';
import { pageOf, withFreshTables } from '../scripts/docs.ts';
import { WORLD_KINDS } from '../sim/worlds/registry.ts';
import { worldOf } from './support/worlds.ts';

it.each(WORLD_KINDS)('has fresh tables in the page on $name; `npm run docs` writes them', (kind) => {
  const page = readFileSync(pageOf(kind), 'utf8');
  for (const table of ['parameters', 'presets', 'statistics', ...(kind.layers ? ['layers'] : [])]) {
    expect(page).toContain(`<!-- generated: ${table} -->`);
  }
  expect(page).toBe(withFreshTables(page, kind));
});

const PAGES = globSync(['README.md', 'docs/**/*.md']);

function tokensOf(page, type) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

const anchorsOf = (page) => tokensOf(page, 'heading').map(({ text }) => anchorOf(text));

it('has no link, anchor or picture that leads nowhere', () => {
  const links = PAGES.flatMap((page) =>
    [...tokensOf(page, 'link'), ...tokensOf(page, 'image')].map(({ href }) => ({ page, href })),
  ).filter(({ href }) => !URL.canParse(href));
  const broken = links.filter(({ page, href }) => {
    const [file, anchor] = href.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});

it('has every page of the user’s guide in the README and under Help', () => {
  const imports = globSync('renderer/{help/pages,worlds/*/index}.ts').map((file) => readFileSync(file, 'utf8'));
  const listed = tokensOf('README.md', 'link').map(({ href }) => href);
  const isMissing = (page) => !listed.includes(page) || !imports.some((text) => text.includes(`/${page}'`));
  expect(globSync('docs/*.md').filter(isMissing)).toEqual([]);
});

it('names only source paths that exist', () => {
  // NAME stands for a world that the reader is adding.
  const source = /^(main|renderer|sim|tests|bench|scripts|docs|packaging|\.ci|\.github)\/(?!.*NAME)\S*$/;
  const paths = PAGES.flatMap((page) => tokensOf(page, 'codespan').map(({ text }) => ({ page, text }))).filter(
    ({ text }) => source.test(text),
  );
  expect(paths.length).toBeGreaterThan(20);
  expect(paths.filter(({ text }) => !existsSync(text))).toEqual([]);
});

it.each(['bots', 'wild'])('has an example scene that opens, in the page on %s', (name) => {
  const scene = JSON.parse(tokensOf(`docs/${name}.md`, 'code').find(({ lang }) => lang === 'json').text);
  const world = worldOf(scene);
  expect([world.kind.name, world.stats().population]).toEqual([name, scene.bots.length]);
});
