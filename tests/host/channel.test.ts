import { MessageChannel } from 'node:worker_threads';
import { expect, it, onTestFinished } from 'vitest';
import { Client, serve } from '../../sim/host/channel.ts';
import { answerPage } from '../../sim/host/handlers.ts';
import { scratchFolder } from '../support/worlds.ts';
import { hostIn } from './support.ts';

const transportOf = (port) => ({
  post: (message) => port.postMessage(message),
  listen: (receive) => port.on('message', receive),
});

function connected(answer) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const arrived = [];
  const send = serve(transportOf(port1), answer);
  return { send, arrived, client: new Client(transportOf(port2), (event) => arrived.push(event)) };
}

it('answers calls in order, each after the events that it caused', async () => {
  const { client, send, arrived } = connected((name) => {
    send(`during ${name}`);
    return name;
  });
  await Promise.all(['a', 'b'].map((name) => client.call(name, null).then((reply) => arrived.push(reply))));
  expect(arrived).toEqual(['during a', 'a', 'during b', 'b']);
});

it('carries a refusal as a plain sentence', async () => {
  const { host } = hostIn(scratchFolder()('runs'));
  const { client } = connected((name, args) => answerPage(host, name, args));
  await expect(client.call('step', { sim: 'one' })).rejects.toThrow(/^The arguments of step are wrong\.$/);
  await expect(client.call('step', { sim: 7 })).rejects.toThrow(/^That world is no longer open\.$/);
  await expect(client.call('constructor', null)).rejects.toThrow(/^There is no call named constructor\.$/);
});

it('fails a call under way, and all later ones, when the other end has gone', async () => {
  const { client } = connected((name) => (name === 'long' ? new Promise(() => {}) : null));
  const long = client.call('long', null);
  await client.call('short', null);
  const failure = new Error('It has stopped.');
  client.close(failure);
  await expect(long).rejects.toBe(failure);
  await expect(client.call('short', null)).rejects.toBe(failure);
});
