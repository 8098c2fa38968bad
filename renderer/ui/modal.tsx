import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dialogNotices } from '../notices.ts';
import { dialog } from '../state.ts';
import { NoticeList } from './notice-list.tsx';

interface ModalProps {
  readonly label: string;
  readonly look?: string;
  readonly children: ComponentChildren;
}

export function closeDialog(): void {
  dialog.value = null;
}

/** The dialog is open for as long as the component is mounted. */
export function Modal({ label, look, children }: ModalProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    shown?.querySelector<HTMLInputElement>('input[autofocus]')?.select();
    // On the first of a row of choices, the focus ring would look like the choice.
    shown?.querySelector<HTMLElement>('.segments:focus-within [aria-pressed=true]')?.focus();
    // `close` returns the focus to where it was; removing the element would not.
    return () => shown?.close();
  }, []);
  // Not `close`, which comes a frame late, and would shut a dialog that was opened meanwhile.
  return (
    <dialog ref={element} class={look} aria-label={label} onCancel={closeDialog}>
      {children}
      <div class="dialog-notices">
        <NoticeList notices={dialogNotices.value} />
      </div>
    </dialog>
  );
}
