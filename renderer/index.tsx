import './styles/index.css';
import { render } from 'preact';
import { watchAvailability } from './availability.ts';
import { listenForKeys, runMenuCommand } from './commands.ts';
import { listenForSim } from './connection.ts';
import { importLand } from './genetics/grid/land-import.ts';
import { openGenomeFile } from './genetics/workbench/library-actions.ts';
import { notify } from './notices.ts';
import { watchForReturn } from './recap/state.ts';
import { App } from './shell/app.tsx';
import { busy } from './state.ts';
import { commitAndReport } from './typing.ts';
import { VIEWS } from './worlds/registry.ts';

render(<App />, document.body);
watchAvailability();
listenForSim();
listenForKeys();
watchForReturn();
for (const view of Object.values(VIEWS)) view.listen?.();
window.desktop.onCommitTyping(commitAndReport);
window.desktop.connect((message) => {
  if (message.type === 'command') runMenuCommand(message.command);
  else if (message.type === 'notice') notify(message.notice);
  else if (message.type === 'land') void importLand(message.file);
  else if (message.type === 'genome') openGenomeFile(message.file);
  else busy.value = message.text;
});
