import type { Command } from 'commander';
import { describeValues } from '../core/params.ts';
import { kindNamed, WORLD_NAMES } from '../worlds/registry.ts';
import { JSON_OPTION } from './options.ts';
import { type JsonOption, print, printJson } from './print.ts';

function paramsCommand(world: string, { json }: JsonOption): void {
  const { name, defaultSize, sides, isSquare, params, presets: withLayouts, stats } = kindNamed(world);
  const presets = Object.fromEntries(
    withLayouts.map(({ name, label, help, params, size }) => [name, { label, help, params, size }]),
  );
  if (json) {
    printJson({ world: name, ...defaultSize, sides, params, presets, stats });
    return;
  }
  print(
    `${name}: ${defaultSize.width}x${defaultSize.height} by default, ${isSquare ? 'square, ' : ''}with sides ${sides.only ? `of ${sides.only.join(' or ')}` : `from ${sides.min} to ${sides.max}`}.`,
  );
  for (const [group, rows] of Map.groupBy(Object.entries(params), ([, spec]) => spec.group)) {
    print(`\n${group}`);
    for (const [param, spec] of rows) {
      print(`  ${param} = ${spec.default}  (${describeValues(spec)}${spec.fixed ? '; new worlds only' : ''})`);
      print(`      ${spec.help}`);
    }
  }
  print('\nPresets');
  for (const [preset, { help, params: values, size }] of Object.entries(presets)) {
    const settings = Object.entries(values).map(([param, value]) => `${param}=${value}`);
    if (size) settings.unshift(`${size.width}x${size.height}`);
    print(`  ${preset}: ${help}\n      ${settings.join(' ') || 'the defaults'}`);
  }
}

export function addParams(vivarium: Command): void {
  vivarium
    .command('params')
    .description("list a world's parameters and presets")
    .argument('<world>', WORLD_NAMES.join(', '))
    .option(...JSON_OPTION)
    .action(paramsCommand);
}
