import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../format.ts';
import { dialog } from '../state.ts';
import { trackEntry } from '../typing.ts';
import { Button } from './buttons.tsx';
import { closeDialog, Modal } from './modal.tsx';

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly wide?: boolean;
  /** It closes once `run` has succeeded, and shows the cause where that fails. */
  readonly action?: { readonly text: string; run(): Promise<unknown> };
  /** Whether it holds text for the world, so that saving or quitting runs the action first. */
  readonly hasTyping?: boolean;
}

export function Dialog({ title, children, wide, action, hasTyping }: DialogProps): JSX.Element {
  const [isWorking, setWorking] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!action) return;
    setWorking(true);
    const work = action.run();
    // A menu command may open another dialog meanwhile.
    const own = dialog.peek();
    const close = (): void => {
      if (dialog.peek() === own) closeDialog();
    };
    (hasTyping ? trackEntry(work) : work).then(close, (error: Error) => {
      setFailure(capitalised(error.message));
      setWorking(false);
    });
  };
  return (
    <Modal label={title} look={wide ? 'wide' : undefined}>
      <form onSubmit={submit} onInput={() => setFailure(null)} data-has-typing={(hasTyping && !isWorking) || undefined}>
        <h1>{title}</h1>
        <div class="dialog-body">{children}</div>
        <footer>
          <p class="failure" role="alert">
            {failure}
          </p>
          <Button text={action ? 'Cancel' : 'Close'} look="outlined" onClick={closeDialog} />
          {action && (
            <button type="submit" class="button primary" disabled={isWorking}>
              {isWorking ? 'Working…' : action.text}
            </button>
          )}
        </footer>
      </form>
    </Modal>
  );
}
