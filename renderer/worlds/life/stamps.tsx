// The stamp in hand, and the library that it may come from.
import { batch, type Signal, signal } from '@preact/signals';
import { FlipVertical2, FolderOpen, RotateCw, Stamp as StampIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { PATTERN_FILE } from '../../../main/bridge.ts';
import type { LifeAction, Orientation, Shelf, Stamp } from '../../../sim/worlds/life/messages.ts';
import { ask, call, showFailure } from '../../connection.ts';
import { figure } from '../../format.ts';
import { offerPatterns } from '../../shell/pattern-choice-dialog.tsx';
import { panel, tool } from '../../state.ts';
import { Button } from '../../ui/buttons.tsx';
import type { Tool } from '../world-view.ts';
import { boxOfStamp, stampPath } from './shapes.ts';
import { fromOrigin, type HeldStamp, orientation, query, queryFile, rule, STAMP, stamp, UPRIGHT } from './state.ts';

/** So that a block is not drawn as large as a gun. */
const LEAST_PICTURE_CELLS = 7;

const shelves: Signal<readonly Shelf[]> = signal([]);

export async function loadLibrary(): Promise<void> {
  const library = await query('library', {});
  if (!library) return;
  shelves.value = library;
  stamp.value ??= library[0].stamps[0];
}

export function hold(held: HeldStamp): void {
  batch(() => {
    stamp.value = held;
    orientation.value = UPRIGHT;
    tool.value = STAMP;
  });
}

export async function holdText(text: string): Promise<void> {
  const read = await query('stampOfText', { text });
  if (read) hold({ ...read, text });
}

async function holdFile(): Promise<void> {
  const file = await window.desktop.choose({ to: 'open', type: PATTERN_FILE });
  if (!file) return;
  const holdEntry = async (entry?: string): Promise<void> => {
    const read = await queryFile('stampOfFile', file.ticket, entry);
    if (read) hold(read);
  };
  const entries = await call('patternsIn', { ticket: file.ticket });
  if (entries.length > 1) offerPatterns(file, entries, holdEntry);
  else await holdEntry();
}

export function turn(): void {
  orientation.value = { ...orientation.value, turns: (orientation.value.turns + 1) % 4 };
}

/** Left for right as it is seen, however it has been turned. */
export function mirror(): void {
  orientation.value = { flipped: !orientation.value.flipped, turns: (4 - orientation.value.turns) % 4 };
}

function Picture({ of, lying = UPRIGHT }: { readonly of: Stamp; readonly lying?: Orientation }): JSX.Element {
  const { x, y, width, height } = boxOfStamp(of, { x: 0, y: 0 }, lying);
  const side = Math.max(LEAST_PICTURE_CELLS, width, height);
  return (
    <svg
      class="stamp-picture"
      viewBox={`${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`}
      aria-hidden="true"
    >
      <path d={stampPath(of, { x: 0, y: 0 }, lying)} />
    </svg>
  );
}

export function Library(): JSX.Element {
  const inHand = tool.value === STAMP ? stamp.value : null;
  return (
    <section>
      <h3>
        Patterns <span>pick one, then click the world</span>
      </h3>
      {shelves.value.map(({ label, stamps }) => (
        <fieldset key={label} class="stamp-shelf">
          <legend class="help">{label}</legend>
          {stamps.map((each) => (
            <button
              type="button"
              key={each.name}
              aria-label={each.name}
              aria-pressed={each.rle === inHand?.rle}
              title={`${each.name}. ${each.help}`}
              onClick={() => hold(each)}
            >
              <Picture of={each} />
            </button>
          ))}
        </fieldset>
      ))}
      <Button
        icon={FolderOpen}
        text="Stamp from a file…"
        look="outlined"
        onClick={() => holdFile().catch(showFailure)}
      />
      <p class="help">
        Or paste a pattern’s text at any time. A file that you open or drop becomes a world of its own.
      </p>
    </section>
  );
}

function StampOptions(): JSX.Element {
  const held = stamp.value;
  if (!held) return <p class="help">Paste a pattern.</p>;
  const { name, help, width, height, text, rule: itsRule } = held;
  const showLibrary = (): void => {
    panel.value = 'inspector';
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.stamp-shelf button')?.focus());
  };
  return (
    <>
      <div class="held-stamp">
        <Picture of={held} lying={orientation.value} />
        <div>
          <b>{name}</b>
          <p class="help">{help || `${figure(width)} × ${figure(height)} cells`}</p>
        </div>
      </div>
      <div class="actions">
        <Button icon={RotateCw} hint="Rotate (R)" look="outlined" onClick={turn} />
        <Button icon={FlipVertical2} hint="Flip (M)" look="outlined" onClick={mirror} />
        <Button text="Others…" hint="Show the library of patterns" look="outlined" onClick={showLibrary} />
      </div>
      {itsRule !== null && itsRule !== rule.value && (
        <Button
          text={`Use its rule, ${itsRule}`}
          hint={`It is made for ${itsRule}, and this world has ${rule.value}`}
          look="outlined"
          onClick={() => void ask('setParams', { params: { rule: itsRule } })}
        />
      )}
      {text !== undefined && (
        <Button
          text="Open as a new world"
          look="outlined"
          onClick={() => call('openPattern', { text }).catch(showFailure)}
        />
      )}
    </>
  );
}

export const stampTool: Tool<LifeAction> = {
  label: 'Stamp',
  icon: StampIcon,
  actionFor([cell]): LifeAction | null {
    if (!stamp.value) return null;
    const { name, rle, states } = stamp.value;
    return { type: 'stamp', name, rle, states, ...fromOrigin(cell), ...orientation.value };
  },
  outline: ([cell]) => (stamp.value ? stampPath(stamp.value, cell, orientation.value) : ''),
  Options: StampOptions,
};
