// The program as text, with its faults marked in place.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from '../../../sim/genetics/messages.ts';
import { commandNamed, isTrait } from '../command-style.tsx';
import { geneticKind } from '../conditions.ts';

function isKeyword(word: string): boolean {
  const entries = Object.values(geneticKind.peek().genetics.commands).map(({ entry }) => entry?.word);
  return ['goto', 'if', 'or', ...entries].includes(word);
}

const language = StreamLanguage.define<null>({
  token(stream) {
    if (stream.match(/^(#|\/\/).*/s)) return 'comment';
    if (stream.match(/^[\p{L}][^\s:#]*:/u)) return 'labelName';
    if (stream.match(/^\d+%?/)) return 'number';
    stream.match(/^([\p{L}\d_-]+|.)/su);
    const word = stream.current().toLowerCase();
    return commandNamed(word) ? 'atom' : isTrait(word) ? 'typeName' : isKeyword(word) ? 'keyword' : null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: '#8490a4' },
  { tag: tags.labelName, color: '#f5c46b' },
  { tag: tags.number, color: '#c3cbd9' },
  { tag: tags.atom, color: 'var(--accent)' },
  { tag: tags.typeName, color: '#f2a6e0' },
  { tag: tags.keyword, color: '#b5a4ff' },
]);

const theme = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '12.5px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': {
      lineHeight: '1.55',
      scrollbarWidth: 'thin',
      fontFamily: 'ui-monospace, Menlo, Consolas, monospace',
    },
    '.cm-gutters': { background: '#0b0e15', color: '#808b9f', border: 'none' },
    // The library's own underline is an image that the page's policy does not allow.
    '.cm-lintRange.cm-lintRange-error': { backgroundImage: 'none', textDecoration: 'underline wavy var(--bad)' },
    '.cm-tooltip': { background: 'var(--raised)', maxWidth: '360px' },
  },
  { dark: true },
);

/** Left to itself, the browser copies the colours of what is typed over into inline styles, which the policy refuses. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

/** Marks a change that was not typed. */
const fromOutside = Annotation.define<boolean>();

interface CodeEditorProps {
  /** A new object replaces what stands in the editor, in a way that can be undone. */
  readonly contents: { readonly text: string };
  readonly faults: readonly Fault[];
  onType(text: string): void;
}

export function CodeEditor({ contents, faults, onType }: CodeEditorProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const listener = useRef(onType);
  listener.current = onType;

  useLayoutEffect(() => {
    // In a shadow root the editor needs no style element, which the page's policy would refuse.
    const root = host.current?.attachShadow({ mode: 'open' });
    const extensions = [
      [history(), keymap.of([...defaultKeymap, ...historyKeymap]), lineNumbers(), typingOver],
      [language, syntaxHighlighting(colours), theme],
      EditorView.contentAttributes.of({ 'aria-label': 'Program' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
          listener.current(state.doc.toString());
      }),
    ];
    view.current = new EditorView({
      root,
      parent: root,
      state: EditorState.create({ doc: contents.text, extensions }),
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === contents.text) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: contents.text },
      annotations: fromOutside.of(true),
    });
  }, [contents]);

  useLayoutEffect(() => {
    if (!view.current) return;
    const { state } = view.current;
    const marks = faults.filter(({ from, to }) => from < to && to <= state.doc.length);
    view.current.dispatch(
      setDiagnostics(
        state,
        marks.map((fault) => ({ ...fault, severity: 'error' })),
      ),
    );
  }, [faults]);

  return <div class="code-editor" ref={host} />;
}
