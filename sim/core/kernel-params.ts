// A world's parameters as its kernel reads them: one 32-bit word for each row of the table.
import { fieldsNamed, layOut, type Offsets, u32 } from './memory-layout.ts';
import type { ChoiceParam, NumberParam, Params, ParamValue, SwitchParam } from './params.ts';
import { oddsOf } from './random.ts';

type WordParam = NumberParam | ChoiceParam | SwitchParam;
export type WordTable<Name extends string> = Readonly<Record<Name, WordParam>>;

export function layOutParams<Name extends string>(table: WordTable<Name>, start: number): Offsets<Name> {
  return layOut(fieldsNamed(Object.keys(table) as Name[], u32()), start);
}

/** By parameter and choice: the word that stands for it. */
export function choiceWords(table: WordTable<string>): Record<string, Record<string, number>> {
  const words: Record<string, Record<string, number>> = {};
  for (const [name, spec] of Object.entries(table)) {
    if (spec.type === 'choice') words[name] = Object.fromEntries(spec.choices.map((choice, word) => [choice, word]));
  }
  return words;
}

/** A chance becomes its odds out of 2³¹, a choice its place in the list, and a switch 1 or 0. */
function wordOf(spec: WordParam, value: ParamValue): number {
  if (spec.type === 'choice') return spec.choices.indexOf(String(value));
  return spec.type === 'number' ? oddsOf(Number(value)) : Number(value);
}

export function writeParamWords<Name extends string>(
  memory: DataView,
  table: WordTable<Name>,
  layout: Offsets<Name>,
  params: Params,
): void {
  for (const name of Object.keys(table) as Name[])
    memory.setUint32(layout[name], wordOf(table[name], params[name]), true);
}
