// The command line without a process of its own, whose start takes longer than most calls. It is for tests that make many
// calls. Each command also needs one real launch, by cli.ts.
import { expect, vi } from 'vitest';
import { main } from '../../sim/cli/main.ts';
import { LAUNCHER_PID } from '../../sim/runtime/hand-over.ts';

export async function command(...args) {
  const output = { stdout: '', stderr: '' };
  const writeTo = (stream, end) => (text) => {
    output[stream] += text + end;
    return true;
  };
  vi.stubEnv(LAUNCHER_PID, undefined);
  const spies = [
    vi.spyOn(console, 'log').mockImplementation(writeTo('stdout', '\n')),
    vi.spyOn(console, 'error').mockImplementation(writeTo('stderr', '\n')),
    ...['stdout', 'stderr'].map((name) => vi.spyOn(process[name], 'write').mockImplementation(writeTo(name, ''))),
    // A command's listeners would outlast it, and keep this process from being stopped.
    ...[process, process.stdout, process.stderr].map((emitter) => vi.spyOn(emitter, 'on').mockReturnThis()),
  ];
  try {
    return { status: await main(args.map(String)), ...output };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export async function commandJson(...args) {
  const { status, stdout, stderr } = await command(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}
