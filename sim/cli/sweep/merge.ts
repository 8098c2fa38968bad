import { withFolder } from '../../experiments/folder.ts';
import { copyRuns, listed, readShards } from '../../experiments/merge.ts';
import { WHOLE } from '../../experiments/shard.ts';
import { warn } from '../print.ts';
import { expandFolders } from '../wildcards.ts';
import { type ReportOptions, report } from './report.ts';

export async function mergeCommand(folders: string[], options: ReportOptions & { out: string }): Promise<void> {
  const shards = await readShards(folders.flatMap(expandFolders));
  await withFolder({ folder: options.out, plan: shards[0].plan, shard: WHOLE }, async (results) => {
    for (const shard of shards) {
      const lost = await copyRuns(shard, results);
      if (lost.length > 0) warn(`${shard.folder} lacks the world files of these runs: ${listed(lost.map(String))}.`);
    }
    report(results, options, { shards: shards.length });
  });
}
