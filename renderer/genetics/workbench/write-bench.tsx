// One draft's text, genes and dish, kept in step with each other.

import { type Signal, signal } from '@preact/signals';
import { Bug, Copy, FileDown, WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Activity } from '../../../sim/genetics/messages.ts';
import { commitTyping } from '../../typing.ts';
import { useAnswer } from '../../ui/answers.ts';
import { Button } from '../../ui/buttons.tsx';
import { closeDialog } from '../../ui/modal.tsx';
import { RemoveButton } from '../../ui/remove-button.tsx';
import { Segments } from '../../ui/segments.tsx';
import { viewOf } from '../../worlds/registry.ts';
import { benchConditions, geneticKind, isGeneticWorld } from '../conditions.ts';
import { FlowChart } from '../flow-chart.tsx';
import { GeneKey, Genes } from '../genome-grid.tsx';
import { KnockoutButton, KnockoutReport, knockoutOf } from '../knockout.tsx';
import { Organ } from '../organ.tsx';
import { CodeEditor } from './code-editor.tsx';
import { Dish } from './dish.tsx';
import { draft, type GenomeDraft, isUnkept, revise } from './drafts.ts';
import { useEditing } from './editing.ts';
import { library } from './library.ts';
import { copyLine, discard, exportFile, keep } from './library-actions.ts';
import { attempt } from './outcome.ts';
import { SyntaxHelp } from './syntax-help.tsx';

type GenomeView = 'genes' | 'flow';
const GENOME_VIEWS: readonly (readonly [GenomeView, string])[] = [
  ['genes', 'Genes'],
  ['flow', 'Flow chart'],
];
const genomeView: Signal<GenomeView> = signal('genes');

function showView(chosen: GenomeView): void {
  genomeView.value = chosen;
}

/** Acts on the draft once it holds what was just typed. */
function afterTyping(action: (latest: GenomeDraft) => Promise<unknown>): void {
  attempt(async () => {
    const [refusal] = await commitTyping();
    if (refusal) throw new Error(refusal);
    return draft.value && action(draft.value);
  });
}

function DraftActions({ current }: { readonly current: GenomeDraft }): JSX.Element {
  const isChanged = isUnkept(current.id);
  const isInLibrary = library.value.entries.some(({ id }) => id === current.id);
  const removal = isChanged ? (isInLibrary ? 'Remove the changes' : 'Discard this draft') : 'Remove from the library';
  const release = (): void => {
    viewOf(geneticKind.value.name).genetics?.takeReleaseBrush(current.id);
    closeDialog();
  };
  return (
    <div class="draft-actions">
      <input
        type="text"
        aria-label="Name"
        maxLength={200}
        value={current.name}
        onInput={({ currentTarget }) => revise({ name: currentTarget.value })}
      />
      <Button icon={Copy} hint="Copy as one line of text" onClick={() => afterTyping(copyLine)} />
      <Button icon={FileDown} hint="Export as a file" onClick={() => afterTyping(exportFile)} />
      {!current.isShipped && <RemoveButton hint={removal} onRemove={() => attempt(() => discard(current))} />}
      <Button
        icon={Bug}
        text="Release"
        hint={isGeneticWorld.value ? 'Takes it as a brush, to paint into the world' : 'The open world has no genomes'}
        look="outlined"
        disabled={!isGeneticWorld.value}
        onClick={release}
      />
      <Button
        text="Keep"
        hint="Keeps it in the library"
        look="primary"
        disabled={!isChanged}
        onClick={() => afterTyping(keep)}
      />
    </div>
  );
}

export function WriteBench({ current }: { readonly current: GenomeDraft }): JSX.Element {
  const { genome } = current;
  const conditions = benchConditions.value;
  const { contents, faults, firstFault, type, fold, setGene } = useEditing();
  const [activity, setActivity] = useState<Activity>();
  const program = useAnswer('explain', { genome, ...conditions, seen: activity && { activity, who: 'the colony' } });
  const knockout = knockoutOf({ genome, conditions });
  const isCharted = genomeView.value === 'flow';
  return (
    <div class="write-bench">
      <div class="writing">
        <DraftActions current={current} />
        <textarea
          rows={2}
          aria-label="Notes"
          placeholder="Notes"
          maxLength={10_000}
          value={current.notes}
          onInput={({ currentTarget }) => revise({ notes: currentTarget.value })}
        />
        {contents ? <CodeEditor contents={contents} faults={faults} onType={type} /> : <div class="code-editor" />}
        <div class="under-editor">
          <p class={firstFault ? 'verdict failure' : 'verdict help'} role="status">
            {firstFault ||
              (program && `${program.genes.filter(({ role }) => role !== 'unread').length} of its 64 genes are read.`)}
          </p>
          <Button
            icon={WandSparkles}
            text="Fold the jumps away"
            hint="Writes the program afresh, without its chains of jumps and its unread genes"
            look="outlined"
            disabled={firstFault !== ''}
            onClick={fold}
          />
        </div>
        <SyntaxHelp />
      </div>
      <div class="findings">
        <div class="living">
          <Dish
            genome={genome}
            conditions={conditions}
            organs={program?.organs.map(({ role }) => role) ?? []}
            onReport={setActivity}
          />
          <p class="sentences">{program?.sentences.join(' ')}</p>
        </div>
        <div class="anatomy">
          <Segments
            label="How to look at the genome"
            choices={GENOME_VIEWS}
            value={genomeView.value}
            onChange={showView}
          />
          {program && isCharted && <FlowChart label="Flow chart" program={program} runs={activity?.runs} />}
          {program && !isCharted && (
            <>
              <Genes
                label="The draft’s genome"
                genes={program.genes}
                runs={activity?.runs}
                knockout={knockout}
                hint="Click a gene and type a number from 0 to 63. Bars show how often each runs in the dish."
                onEdit={setGene}
              />
              <GeneKey genes={program.genes} knockout={knockout} />
            </>
          )}
          <KnockoutReport genome={genome} conditions={conditions} />
          <KnockoutButton genome={genome} conditions={conditions} onStart={() => showView('genes')} />
          {program?.organs.map(({ grownAt, role, program }) => (
            <Organ
              key={grownAt}
              role={role}
              drawing={viewOf(conditions.world).genetics?.organDrawings[role]}
              where={`grown at gene ${grownAt}`}
              program={program}
              isCharted={isCharted}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
