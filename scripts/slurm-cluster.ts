// A one-node Slurm cluster in a folder. It listens on every address, so start it only where loopback is the only one.
import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 250;
const START_SECONDS = 60;

export async function until(what: string, seconds: number, isSo: () => boolean): Promise<void> {
  for (const end = performance.now() + seconds * 1000; !isSo(); await sleep(POLL_MS)) {
    if (performance.now() > end) throw new Error(`Waited ${seconds} s in vain for ${what}.`);
  }
}

const configuration = (folder: string, node: string): string => `ClusterName=trial
SlurmctldHost=${node}(127.0.0.1)
SlurmUser=root
AuthInfo=socket=${folder}/munge.socket
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/slurmctld.pid
SlurmdPidFile=${folder}/slurmd.pid
JobCompType=jobcomp/none
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=${node} NodeAddr=127.0.0.1 CPUs=${Math.min(2, availableParallelism())}
PartitionName=trial Nodes=${node} Default=YES State=UP
`;

/** While `use` runs, Slurm commands started by this process use this cluster. */
export async function withCluster(folder: string, use: () => Promise<void>): Promise<void> {
  const place = (name: string): string => join(folder, name);
  const daemons: ChildProcess[] = [];
  const start = async (program: string, args: readonly string[], isReady: () => boolean): Promise<void> => {
    const log = openSync(place(`${program}.log`), 'w');
    const daemon = spawn(program, args, { stdio: ['ignore', log, log] });
    await once(daemon, 'spawn');
    daemons.unshift(daemon);
    await until(program, START_SECONDS, () => daemon.exitCode !== null || isReady()).catch(() => daemon.kill());
    if (daemon.killed || daemon.exitCode !== null) {
      throw new Error(`${program} did not start:\n${readFileSync(place(`${program}.log`), 'utf8')}`);
    }
  };
  const nodeState = (): string => spawnSync('sinfo', ['--noheader', '--format=%T'], { encoding: 'utf8' }).stdout.trim();

  // munged requires a socket that everyone can reach, and a key that only its owner can read.
  chmodSync(folder, 0o755);
  writeFileSync(place('munge.key'), randomBytes(128), { mode: 0o600 });
  for (const name of ['state', 'spool']) mkdirSync(place(name));
  process.env.SLURM_CONF = place('slurm.conf');
  writeFileSync(process.env.SLURM_CONF, configuration(folder, hostname().split('.')[0]));
  const mungeFiles = { socket: 'socket', 'key-file': 'key', 'pid-file': 'pid', 'seed-file': 'seed' };
  const mungeArgs = Object.entries(mungeFiles).map(([flag, extension]) => `--${flag}=${place(`munge.${extension}`)}`);
  try {
    await start('munged', ['--foreground', ...mungeArgs], () => existsSync(place('munge.socket')));
    await start('slurmctld', ['-D'], () => nodeState() !== '');
    await start('slurmd', ['-D'], () => nodeState() === 'idle');
    try {
      await use();
    } finally {
      execFileSync('scancel', ['--partition=trial']);
    }
  } finally {
    for (const daemon of daemons) if (daemon.kill()) await once(daemon, 'exit');
  }
}
