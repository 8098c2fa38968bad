// The script that hands a sweep to Slurm: an array with a task for each shard, and a merge that waits for it.
import { resolve } from 'node:path';
import { InputError, quoted } from '../core/errors.ts';
import { shellWord } from '../core/shell.ts';
import { FILES } from './folder.ts';

export const SLURM_LOGS = 'logs';
/** Slurm's own default allows no larger array. */
export const MOST_TASKS = 1000;

const LEAST_MINUTES = 10;
/** A cluster's cores may be slower, and a world often slows down as it evolves. */
const TIME_MARGIN = 3;

export interface SlurmRequest {
  /** Null if the folder has yet to be copied to the cluster. The script then uses its own folder. */
  readonly folder: string | null;
  /** The command that starts `vivarium` on a node. */
  readonly program: readonly string[];
  readonly shards: number;
  readonly jobs: number;
  readonly secondsPerShard: number;
  /** Further options for sbatch, such as `--partition=short`. */
  readonly options: readonly string[];
  readonly withDecimalComma: boolean;
}

/** Refuses a path or an option that cannot be written as plain text on an #SBATCH line. */
export function checkSlurmRequest({ folder, options }: Pick<SlurmRequest, 'folder' | 'options'>): void {
  if (folder !== null && /[\p{Cc}"\\%]/u.test(resolve(folder))) {
    throw new InputError(`Slurm cannot be told of a folder with ", \\, % or a control character in its path.`);
  }
  const wrong = options.find((option) => !/^-\P{Cc}+$/u.test(option));
  if (wrong !== undefined) {
    throw new InputError(`--sbatch takes an option of sbatch, as in --sbatch=--partition=short, not ${quoted(wrong)}.`);
  }
}

export function slurmScript(request: SlurmRequest): string {
  const { program, shards, jobs, secondsPerShard, options, withDecimalComma } = request;
  const folder = request.folder === null ? null : resolve(request.folder);
  // Slurm runs a copy of the script, in the folder from which it was submitted.
  const enterFolder =
    folder === null ? `[ -n "\${SLURM_ARRAY_TASK_ID:-}" ] || cd "$(dirname "$0")"` : `cd ${shellWord(folder)}`;
  const directives = [
    '--job-name=vivarium',
    `--array=1-${shards}`,
    '--ntasks=1',
    `--cpus-per-task=${jobs}`,
    `--time=${Math.max(LEAST_MINUTES, Math.ceil((TIME_MARGIN * secondsPerShard) / 60))}`,
    ...(folder === null ? [] : [`--chdir="${folder}"`]),
    `--output=${SLURM_LOGS}/%x-%A-%a.log`,
    ...options,
  ];
  return `#!/bin/sh
${directives.map((directive) => `#SBATCH ${directive}`).join('\n')}

# Start it with sh, or with sbatch where a node may itself submit a job. Started again, it goes on where it stopped.
set -eu
${enterFolder}

# VIVARIUM may name another program for the nodes to use.
vivarium() {
  if [ -n "\${VIVARIUM:-}" ]; then exec "$VIVARIUM" "$@"; fi
  exec ${program.map(shellWord).join(' ')} "$@"
}

# After any end of the array, not only a good one, so that its log names the shards that are missing.
submit_merge() {
  sbatch --parsable --job-name=vivarium-merge --array=1 --cpus-per-task=1 --dependency="afterany:$1" ${FILES.slurm} merge
}

case "\${1:-\${SLURM_ARRAY_TASK_ID:+task}}" in
  '')
    array=$(sbatch --parsable ${FILES.slurm} shard)
    merge=$(submit_merge "\${array%%;*}")
    echo "Submitted the array as job \${array%%;*}, and its merge as job \${merge%%;*}."
    ;;
  task | shard)
    if [ $# = 0 ] && [ "$SLURM_ARRAY_TASK_ID" = "$SLURM_ARRAY_TASK_MIN" ]; then
      submit_merge "$SLURM_ARRAY_JOB_ID" || echo "When all shards have ended, run: sh ${FILES.slurm} merge" >&2
    fi
    vivarium sweep ${FILES.plan} --shard "$SLURM_ARRAY_TASK_ID/${shards}" --jobs "\${SLURM_CPUS_PER_TASK:-${jobs}}" \\
      --out "shards/$SLURM_ARRAY_TASK_ID-of-${shards}"
    ;;
  merge)
    vivarium merge shards/*-of-${shards} --out .${withDecimalComma ? ' --decimal-comma' : ''}
    ;;
  *)
    echo "Usage: sh ${FILES.slurm} [merge]" >&2
    exit 2
    ;;
esac
`;
}
