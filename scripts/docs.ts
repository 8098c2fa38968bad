// Writes the tables in each world's page from the tables in its code.

import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { LayerTable } from '../sim/core/layers.ts';
import { describeValues, type ParamSpec } from '../sim/core/params.ts';
import type { WorldKind } from '../sim/core/world.ts';
import { isGenetic } from '../sim/genetics/genetics.ts';
import type { CommandTable } from '../sim/genetics/instruction-set.ts';
import { WORLD_KINDS } from '../sim/worlds/registry.ts';

const GENERATED = /(<!-- generated: (\w+) -->\n)[\s\S]*?(<!-- end -->)/g;

const markdown = (header: readonly string[], rows: readonly (readonly string[])[]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');

function commandTable(commands: CommandTable, hasActions: boolean): string {
  const byGene = Object.entries(commands).toSorted(([, a], [, b]) => a.gene - b.gene);
  const rows = byGene.map(([name, { gene, action, rule, requires, growsOrgan, outcomes }]) => {
    const advances = Object.entries(outcomes).map(
      ([outcome, { advance }], _, all) => `${growsOrgan ? 'N + ' : ''}${advance}${all.length > 1 ? ` ${outcome}` : ''}`,
    );
    return [String(gene), name, action, requires ? `Only with \`${requires}\`. ${rule}` : rule, advances.join(', ')];
  });
  const [header, ...body] = [
    ['Gene', 'Command', 'Action', 'What happens', 'The pointer moves on by'],
    ...rows,
    ['other', 'jump', 'small', 'Nothing.', 'its value'],
  ].map((cells) => (hasActions ? cells : cells.toSpliced(2, 1)));
  return markdown(header, body);
}

const valuesAndMeaning = (spec: ParamSpec): string[] => [
  describeValues(spec).replace(/^(one of|a whole number from) /, ''),
  spec.help +
    (spec.fixed ? ' New worlds only.' : '') +
    ((spec.off ?? spec.default) === spec.default ? '' : ` A file that lacks it has ${spec.off}.`),
];

/** A parameter that an earlier world's page describes in the same words gets only its default. */
function parameterTable(kind: WorldKind): string {
  const homeOf = (name: string): string | undefined =>
    WORLD_KINDS.find(
      ({ params }) =>
        params[name] && isDeepStrictEqual(valuesAndMeaning(params[name]), valuesAndMeaning(kind.params[name])),
    )?.name;
  const namesIn = (home: WorldKind): string[] => Object.keys(kind.params).filter((name) => homeOf(name) === home.name);
  const rows = namesIn(kind).map((name) => [
    `\`${name}\``,
    String(kind.params[name].default),
    ...valuesAndMeaning(kind.params[name]),
  ]);
  const shared = WORLD_KINDS.filter((home) => home.name !== kind.name && namesIn(home).length > 0).map((home) => {
    const defaults = namesIn(home).map((name) => `\`${name}=${kind.params[name].default}\``);
    return `\nIt shares the rest with [${home.label}](${home.name}.md#parameters). Their defaults here are ${defaults.join(', ')}.\n`;
  });
  return markdown(['Name', 'Default', 'Values', 'Meaning'], rows) + shared.join('');
}

/** With its heading, since a world without layers has no such section. */
function layersSection(layers: LayerTable): string {
  const rows = Object.entries(layers).map(([name, { min, max, off, help }]) => [
    `\`${name}\``,
    `${min} to ${max}`,
    String(off),
    help,
  ]);
  if (rows.length === 0) return '';
  const text = 'A layer is a number for each cell, with a colouring of its name. A scene gives it as a list of rows.';
  return `## Layers\n\n${text}\n\n${markdown(['Name', 'Values', 'If left out', 'Meaning'], rows)}`;
}

const TABLES: Readonly<Record<string, (kind: WorldKind) => string>> = {
  commands: (kind) => (isGenetic(kind) ? commandTable(kind.genetics.commands, true) : ''),
  organCommands: (kind) => (isGenetic(kind) ? commandTable(kind.genetics.organCommands, false) : ''),
  parameters: parameterTable,
  layers: ({ layers = {} }) => layersSection(layers),
  presets: ({ presets }) =>
    markdown(
      ['Name', 'What it shows', 'Parameters'],
      presets.map(({ name, help, params, size, contents }) => [
        `\`${name}\``,
        size ? `${help} ${size.width} x ${size.height}.` : help,
        Object.entries(params)
          .map(([param, value]) => `\`${param}=${value}\``)
          .join(' ') || (contents ? 'The defaults, with a start of its own' : 'The defaults'),
      ]),
    ),
  statistics: ({ stats }) =>
    markdown(
      ['Name', 'Meaning'],
      stats.filter(({ isUnlisted }) => !isUnlisted).map(({ name, help }) => [`\`${name}\``, help]),
    ),
};

export const pageOf = (kind: WorldKind): string => `docs/${kind.name}.md`;

export const withFreshTables = (page: string, kind: WorldKind): string =>
  page.replace(GENERATED, (_, start: string, table: string, end: string) => start + TABLES[table](kind) + end);

export default async function writeDocs(): Promise<undefined> {
  for (const kind of WORLD_KINDS)
    writeFileSync(pageOf(kind), withFreshTables(readFileSync(pageOf(kind), 'utf8'), kind));
}
