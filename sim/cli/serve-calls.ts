// The calls of `vivarium serve`: those of a script, on worlds that are known by number.
import { checkOptionNames } from '../api/options.ts';
import { causeOf, InputError, quoted, unknownName } from '../core/errors.ts';
import { isRecord } from '../core/scene-lists.ts';
import { TABLE_FLAGS } from '../export/tables/read.ts';
import { parseJson } from '../files/json.ts';
import { type Change, OPTION_NAMES, open, type Scene, type World } from '../index.ts';

/** JSON-RPC's own codes, and the first of those that it leaves to a server. */
export const Code = { parse: -32700, request: -32600, method: -32601, params: -32602, failure: -32000 } as const;

type Id = string | number | null;
type Args = Readonly<Record<string, unknown>>;

interface Method {
  /** Beside `world`. The world checks their values. */
  readonly takes: readonly string[];
  run(world: World, args: Args): unknown;
}

export const failure = (id: Id, code: number, message: string): object => ({
  jsonrpc: '2.0',
  id,
  error: { code, message },
});

const isId = (id: unknown): id is Id => id === null || typeof id === 'string' || typeof id === 'number';

function faultOf({ jsonrpc, id = null, method }: Args): string | null {
  if (jsonrpc !== '2.0') return 'A request needs "jsonrpc": "2.0".';
  if (!isId(id)) return `An id is a number or text, not ${quoted(id)}.`;
  return typeof method === 'string' ? null : 'A request names its method, as in "method": "open".';
}

export class Server {
  private readonly worlds = new Map<unknown, World>();
  private lastWorld = 0;
  private readonly methods: Readonly<Record<string, Method>> = {
    tick: { takes: [], run: (world) => world.tick },
    step: {
      takes: ['ticks'],
      run: (world, { ticks }) => {
        world.step(ticks as number);
        return { tick: world.tick };
      },
    },
    stats: { takes: [], run: (world) => world.stats() },
    strains: { takes: [], run: (world) => world.strains() },
    digest: { takes: [], run: (world) => world.digest() },
    scene: { takes: [], run: (world) => world.scene() },
    change: { takes: ['change'], run: (world, { change }) => world.change(change as Change) },
    table: { takes: ['what', ...TABLE_FLAGS], run: (world, { what, ...rest }) => world.table(what as string, rest) },
    fork: { takes: [], run: (world) => this.add(world.fork()) },
    save: { takes: ['path', 'force'], run: (world, { path, ...rest }) => world.save(path as string, rest) },
    close: { takes: [], run: (world) => world.close() },
  };

  private add(world: World): { world: number } {
    this.worlds.set(++this.lastWorld, world);
    return { world: this.lastWorld };
  }

  private async call(name: string, params: unknown): Promise<unknown> {
    const takes = name === 'open' ? ['source', ...OPTION_NAMES] : ['world', ...this.methods[name].takes];
    checkOptionNames(params, takes, 'argument');
    const { [takes[0]]: subject, ...args } = params as Args;
    if (subject === undefined) throw new InputError(`${name} needs the argument ${takes[0]}.`);
    if (name === 'open') return this.add(await open(subject as Scene, args));
    const world = this.worlds.get(subject);
    if (!world)
      throw new InputError(`There is no world ${quoted(subject)}. Give the number that open or fork returned.`);
    return this.methods[name].run(world, args);
  }

  /** Null for a notification, which is a request without an id. */
  private async answer(request: unknown): Promise<object | null> {
    if (!isRecord(request)) return failure(null, Code.request, `A request is an object, not ${quoted(request)}.`);
    const id = isId(request.id) ? request.id : null;
    const fault = faultOf(request);
    if (fault) return failure(id, Code.request, fault);
    const name = String(request.method);
    const names = ['open', ...Object.keys(this.methods)];
    const reply = names.includes(name)
      ? await this.call(name, request.params ?? {}).then(
          (result = null) => ({ jsonrpc: '2.0', id, result }),
          (error) => failure(id, error instanceof InputError ? Code.params : Code.failure, causeOf(error)),
        )
      : failure(id, Code.method, unknownName('method', name, names).message);
    return 'id' in request ? reply : null;
  }

  /** Null where nothing is to be answered. */
  async answerLine(line: string): Promise<object | null> {
    if (line.trim() === '') return null;
    let message: unknown;
    try {
      message = parseJson(line);
    } catch (error) {
      return failure(null, Code.parse, causeOf(error));
    }
    if (!Array.isArray(message) || message.length === 0) return this.answer(message);
    const replies: (object | null)[] = [];
    for (const request of message) replies.push(await this.answer(request));
    return replies.some(Boolean) ? replies.filter(Boolean) : null;
  }

  close(): void {
    for (const world of this.worlds.values()) world.close();
  }
}
