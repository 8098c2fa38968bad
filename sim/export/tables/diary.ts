import { diaryOf } from '../../history/diary.ts';
import type { StretchTable } from './spec.ts';

export const DIARY: StretchTable = {
  name: 'diary',
  label: 'Diary',
  help: 'A row for each event, note and change by hand.',
  ofStretch: ({ file, branch, from, to }) => ({
    header: ['tick', 'kind', 'text'],
    rows: diaryOf(file, branch)
      .filter(({ tick }) => tick >= from && tick <= to)
      .map(({ tick, kind, text }) => [tick, kind, text]),
  }),
};
