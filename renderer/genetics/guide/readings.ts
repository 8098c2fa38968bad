// What the guide asks of the open world, kept fresh for as long as a component shows it.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { AccountQuestions, FamilyAccount, FoodWeb } from '../../../sim/genetics/accounts/messages.ts';
import type { DishReport, GuideQuestions, Members } from '../../../sim/genetics/guide/messages.ts';
import type { Clade, Status } from '../../../sim/host/messages.ts';
import { ask } from '../../connection.ts';
import { keepFresh } from '../../ui/queries.ts';
import { askerOf } from '../../world-calls.ts';

const REFRESH_MS = 1000;
/** A portrait and its words stay for this many ticks, so that they can be read while the world runs. */
const PORTRAIT_TICKS = 1000;

const world = askerOf<AccountQuestions & GuideQuestions>();

/** Undefined until the first reply. It is read again when `momentOf` changes, and from scratch when `subject` does. */
function useReading<Reply>(
  subject: unknown,
  momentOf: (status: Status) => unknown,
  read: () => Promise<Reply | undefined>,
): Reply | undefined {
  const [reading, setReading] = useState<{ readonly subject: unknown; readonly reply: Reply }>();
  useEffect(() => {
    let isLive = true;
    const refresh = async (): Promise<void> => {
      const reply = await read();
      if (isLive && reply !== undefined) setReading({ subject, reply });
    };
    const stop = keepFresh(momentOf, refresh, REFRESH_MS);
    return () => {
      isLive = false;
      stop();
    };
  }, [subject]);
  return reading?.subject === subject ? reading?.reply : undefined;
}

const eachTick = ({ tick }: Status): number => tick;

export const useWeb = (): FoodWeb | undefined =>
  useReading('web', eachTick, () => world.query('web', { stretch: 'recent' }));

export const useAccount = (clade: Clade | undefined): FamilyAccount | null | undefined =>
  useReading(clade?.id, eachTick, async () => (clade ? world.query('account', { family: clade.id }) : null));

const membersOf = async (clade: Clade | undefined): Promise<Members | null | undefined> =>
  clade?.key === undefined ? null : world.query('members', { key: clade.key });

const seldom = ({ tick, branch }: Status): number[] => [Math.floor(tick / PORTRAIT_TICKS), branch];

export const useMembers = (clade: Clade | undefined): Members | null | undefined =>
  useReading(clade?.key, seldom, () => membersOf(clade));

/** Of each family's typical genome, or its founder's where none lives. It waits until both have been looked for. */
export function useDishReport(
  clade: Clade,
  members: Members | null | undefined,
  parent?: Clade,
): DishReport | undefined {
  const [grown, setGrown] = useState<{ readonly subject: string; readonly report: DishReport }>();
  const isGrowing = useRef(false);
  const parentMembers = useMembers(parent);
  const genome = members?.typical ?? clade.family?.founder.genome;
  // The first report leaves the parent out, which brings the habits six times sooner.
  const parentGenome = (grown && (parentMembers?.typical ?? parent?.family?.founder.genome)) ?? null;
  const isReady = members !== undefined && parentMembers !== undefined;
  const subject = JSON.stringify([genome, parentGenome]);
  // One at a time, since in a fast world the genomes could change before any report was done.
  useEffect(() => {
    if (!isReady || !genome || isGrowing.current || grown?.subject === subject) return;
    isGrowing.current = true;
    void ask('dishReport', { genome, parent: parentGenome }).then((report) => {
      isGrowing.current = false;
      if (report) setGrown({ subject, report });
    });
  }, [isReady, subject, grown]);
  return grown?.report;
}
