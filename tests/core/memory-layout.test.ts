import { expect, it } from 'vitest';
import { ByteReader, ByteWriter } from '../../sim/core/bytes.ts';
import { Counters } from '../../sim/core/counters.ts';
import { choiceWords, layOutParams, writeParamWords } from '../../sim/core/kernel-params.ts';
import { arrayOf, fieldsNamed, i64, layOut, onNewLine, u8, u16, u32, u64 } from '../../sim/core/memory-layout.ts';
import { chance, choice, onOrOff, whole } from '../../sim/core/params.ts';

it('aligns fields and pads the whole as a C struct does', () => {
  const record = layOut({ a: u8(), b: u32(), c: u16(3), d: u64(), e: u8() });
  expect(record).toEqual({ a: 0, b: 4, c: 8, d: 16, e: 24, BYTES: 32 });
  const memory = layOut({ a: u8(), b: onNewLine(u8()), c: arrayOf(record, 3), d: u8() }, 100);
  expect(memory).toEqual({ a: 100, b: 128, c: 192, d: 288, BYTES: 320 });
});

it('gives a kernel a word for each parameter', () => {
  const text = ['Group', 'Label', 'Help'];
  const table = { n: whole(0, 0, 9, text), p: chance(0, text), c: choice(['x', 'y'], text), s: onOrOff(false, text) };
  const words = new Uint32Array(5);
  writeParamWords(new DataView(words.buffer), table, layOutParams(table, 4), { n: 7, p: 0.25, c: 'y', s: true });
  expect([...words]).toEqual([0, 7, 2 ** 29, 1, 1]);
  expect(choiceWords(table)).toEqual({ c: { x: 0, y: 1 } });
});

/** Two threads' counters for a total and these events. */
function countersOf(...events) {
  const specs = [{ name: 'population', counts: 'total' }, ...events.map((name) => ({ name, counts: 'events' }))];
  const offsets = layOut(fieldsNamed(['population', ...events], i64()));
  const words = new BigInt64Array(offsets.BYTES / 4);
  const counters = new Counters(words.buffer, [0, offsets.BYTES], specs, offsets);
  return {
    counters,
    count: (thread, name, amount) => (words[(thread * offsets.BYTES + offsets[name]) / 8] += BigInt(amount)),
    save() {
      const out = new ByteWriter();
      counters.saveEvents(out, ['births']);
      counters.saveOtherEvents(out, ['births']);
      return out.take();
    },
    restore(bytes) {
      const from = new ByteReader(bytes);
      counters.restoreEvents(from, ['births']);
      counters.restoreOtherEvents(from);
      return counters.stats();
    },
  };
}

it('sums over threads, and starts events but not totals anew in each tick', () => {
  const { counters, count } = countersOf('births');
  for (const name of ['population', 'births']) for (const thread of [0, 1]) count(thread, name, 2 + thread);
  expect(counters.stats()).toEqual({ population: 5, births: 5 });
  counters.startTick();
  expect(counters.stats()).toEqual({ population: 5, births: 0 });
});

it('has no value for an event statistic that a snapshot lacks, until the next tick', () => {
  const old = countersOf('births');
  old.count(1, 'births', 3);
  const grown = countersOf('bites', 'births');
  expect(grown.restore(old.save())).toStrictEqual({ population: 0, births: 3 });
  expect(grown.save()).toEqual(old.save());
  grown.counters.startTick();
  expect(grown.counters.stats()).toEqual({ population: 0, bites: 0, births: 0 });
});

it('stores an added event statistic after the released ones, by name', () => {
  const grown = countersOf('bites', 'births');
  grown.count(0, 'births', 3);
  grown.count(1, 'bites', 8);
  expect(countersOf('births', 'looks', 'bites').restore(grown.save())).toStrictEqual({
    population: 0,
    births: 3,
    bites: 8,
  });
  expect(countersOf('births').restore(grown.save())).toStrictEqual({ population: 0, births: 3 });
});
