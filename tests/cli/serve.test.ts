import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { serve } from '../../sim/cli/serve.ts';
import { commandJson } from '../support/in-process-cli.ts';
import { scratchFolder } from '../support/worlds.ts';

const request = (id, method, params) => JSON.stringify({ jsonrpc: '2.0', id, method, params });
const OPEN = request(1, 'open', { source: 'life', size: '16x16', seed: 1 });

async function repliesTo(chunks, mostBytes) {
  const output = new PassThrough();
  const printed = text(output);
  await serve(Readable.from(chunks.map((chunk) => Buffer.from(chunk))), output, mostBytes);
  output.end();
  return (await printed).split('\n').slice(0, -1).map(JSON.parse);
}

it('answers each method as a script would be answered', async () => {
  const path = scratchFolder()('fork.vivarium');
  const calls = [
    ['open', { source: 'bots', size: '32x24', seed: 1 }],
    ['step', { world: 1, ticks: 10 }],
    ['fork', { world: 1 }],
    ['change', { world: 2, change: { kill: { share: 1 } } }],
    ['save', { world: 2, path }],
    ['table', { world: 2, what: 'census' }],
    ['digest', { world: 1 }],
    ['stats', { world: 1 }],
    ['change', { world: 2, change: { release: { genome: [20], count: 3, strain: '<b>' } } }],
    ['strains', { world: 2 }],
    ['tick', { world: 1 }],
    ['close', { world: 1 }],
  ];
  const replies = await repliesTo(calls.map((call, id) => `${request(id, ...call)}\n`));
  const { digest, stats } = await commandJson('run', 'bots', '--size', '32x24', '--seed', 1, '--ticks', 10);
  const results = [
    { world: 1 },
    { tick: 10 },
    { world: 2 },
    null,
    null,
    [],
    digest,
    stats,
    null,
    { '<b>': 3 },
    10,
    null,
  ];
  expect(replies).toEqual(results.map((result, id) => ({ jsonrpc: '2.0', id, result })));
  expect(await commandJson('run', path, '--ticks', 0)).toMatchObject({ tick: 10, stats: { population: 0 } });
});

it.each([
  ['{"jsonrpc":', null, -32700, 'ends too early'],
  ['x'.repeat(300), null, -32700, 'at most'],
  ['7', null, -32600, 'is an object'],
  ['[]', null, -32600, 'is an object'],
  ['{"id":2,"method":"stats"}', 2, -32600, 'jsonrpc'],
  [request(2, 'stpe', {}), 2, -32601, 'Did you mean step?'],
  [request(2, 'constructor', {}), 2, -32601, 'Unknown method'],
  [request(2, 'step', [1, 5]), 2, -32602, 'must be an object'],
  [request(2, 'step', { world: 1, tick: 5 }), 2, -32602, 'Did you mean ticks?'],
  [request(2, 'step', { world: 1, ticks: -1 }), 2, -32602, 'ticks must be'],
  [request(2, 'stats'), 2, -32602, 'needs the argument world'],
  [request(2, 'stats', { world: 9 }), 2, -32602, 'no world 9'],
  [request(2, 'table', { world: 1, what: 'census' }), 2, -32602, 'no genotypes'],
  [request(2, 'save', { world: 1 }), 2, -32602, 'must be text'],
  [request(2, 'open', { source: 'bots', preset: 3 }), 2, -32602, 'preset must be text'],
])('refuses line %#, and serves the next line', async (line, id, code, cause) => {
  const [, refusal, next] = await repliesTo([[OPEN, line, request(3, 'step', { world: 1 })].join('\n')], 200);
  expect(refusal).toEqual({ jsonrpc: '2.0', id, error: { code, message: expect.stringContaining(cause) } });
  expect(next.result).toEqual({ tick: 1 });
});

it('takes batches, and does not answer notifications', async () => {
  const step = request(undefined, 'step', { world: 1 });
  const replies = await repliesTo([`${OPEN}\n${step}\n[${step}]\n[${step},${request('a', 'tick', { world: 1 })}]`]);
  expect(replies.slice(1)).toEqual([[{ jsonrpc: '2.0', id: 'a', result: 3 }]]);
});

it('reads a byte order mark, CRLF and blank lines, however the bytes are cut', async () => {
  const bytes = Buffer.from(`\ufeff${request('é', 'x')}\r\n\r\n${request('世界', 'x')}\r\n`);
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length), async (cut) => {
      const replies = await repliesTo([bytes.subarray(0, cut), bytes.subarray(cut)]);
      expect(replies.map(({ id }) => id)).toEqual(['é', '世界']);
    }),
  );
});
