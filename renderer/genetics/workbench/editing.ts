// Keeps the text and the genes of the open draft in step.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Fault, Genome } from '../../../sim/genetics/messages.ts';
import { call, showFailure } from '../../connection.ts';
import { trackEntry } from '../../typing.ts';
import { benchConditions } from '../conditions.ts';
import { draft, draftSerial, revise } from './drafts.ts';
import { attempt } from './outcome.ts';

const NO_FAULTS: readonly Fault[] = [];

const enter = (work: () => Promise<unknown>): void => attempt(() => trackEntry(work()));

interface Editing {
  readonly contents: { readonly text: string } | null;
  readonly faults: readonly Fault[];
  /** The first fault, with its line. */
  readonly firstFault: string;
  type(text: string): void;
  fold(): void;
  setGene(position: number, typed: string): void;
}

export function useEditing(): Editing {
  const conditions = benchConditions.value;
  const [contents, setContents] = useState<Editing['contents']>(null);
  const [{ faults, firstFault }, setVerdict] = useState({ faults: NO_FAULTS, firstFault: '' });
  const serial = useRef(draftSerial.peek()).current;
  /** A reply may arrive after another draft has been opened. */
  const isStillOpen = (): boolean => draftSerial.peek() === serial;

  /** Returns the genes, where the text has no fault. */
  const check = async (checked: string): Promise<Genome | undefined> => {
    const assembly = await call('assemble', { text: checked, ...conditions });
    const first = assembly.faults?.at(0);
    const line = checked.slice(0, first?.from).split('\n').length;
    setVerdict({ faults: assembly.faults ?? NO_FAULTS, firstFault: first ? `Line ${line}: ${first.message}` : '' });
    return assembly.faults ? undefined : assembly.genome;
  };
  const show = async (genome: Genome, source: string): Promise<undefined> => {
    // A text with a fault is work in progress, and is shown again as it was left.
    const isUnfinished = source !== '' && (await check(source)) === undefined;
    const shown = isUnfinished ? source : await call('programText', { genome, source, ...conditions });
    setContents({ text: shown });
    await check(shown);
  };
  const adopt = async (source: string): Promise<undefined> => {
    revise({ source });
    const genome = await check(source);
    if (genome && isStillOpen()) revise({ genome });
  };
  useEffect(() => {
    const { genome = [], source = '' } = draft.peek() ?? {};
    show(genome, source).catch(showFailure);
  }, [conditions]);

  return {
    contents,
    faults,
    firstFault,
    type: (source) => enter(() => adopt(source)),
    fold: () =>
      attempt(async () => {
        const text = await call('foldedText', { genome: draft.peek()?.genome ?? [], ...conditions });
        if (!isStillOpen()) return undefined;
        setContents({ text });
        await adopt(text);
        return 'The commands and branches are the same, and the genes are new. Undo in the editor brings the old ones back.';
      }),
    setGene: (position, typed) =>
      enter(async () => {
        // Padding with zeros makes an error name the gene's true position.
        const assembly = await call('assemble', {
          text: `${'0 '.repeat(position)}${typed.trim() || 0}`,
          ...conditions,
        });
        if (assembly.faults) throw new Error(assembly.faults[0].message);
        const end = position + Math.max(1, typed.replace(/#[^\r\n]*/, '').match(/[\d.]+/g)?.length ?? 0);
        const isWhole = position === 0 && end > 1;
        const genome = (draft.peek()?.genome ?? []).map((gene, at) =>
          isWhole || (at >= position && at < end) ? assembly.genome[at] : gene,
        );
        if (!isStillOpen()) return undefined;
        revise({ genome, source: '' });
        return show(genome, '');
      }),
  };
}
