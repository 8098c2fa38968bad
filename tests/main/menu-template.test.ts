import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../main/bridge.ts';
import { menuTemplate } from '../../main/menu-template.ts';

const menuOn = (platform, unavailable = []) => menuTemplate({ platform, recentFiles: [], unavailable }, {});
const flattened = (items) => items.flatMap((item) => [item, ...flattened(item.submenu ?? [])]);
const commandsIn = (menu) => flattened(menu).filter(({ id }) => id in COMMANDS);
const rolesIn = (items) => items.flatMap(({ role }) => role ?? []);

describe.each(['darwin', 'win32', 'linux'])('the menu on %s', (platform) => {
  const items = commandsIn(menuOn(platform));

  it('takes no key that can be typed into a field', () => {
    // macOS ignores registerAccelerator.
    const live = items.filter((item) => item.accelerator && (platform === 'darwin' || item.registerAccelerator));
    const keys = live.map(({ accelerator }) => accelerator);
    expect(keys).toContain('CmdOrCtrl+S');
    expect(keys.filter((key) => !key.startsWith('CmdOrCtrl+'))).toEqual([]);
  });

  it('has each command once, and shows its key', () => {
    expect(items.map(({ id }) => id).sort()).toEqual(Object.keys(COMMANDS).sort());
    expect(items.find(({ id }) => id === 'playPause')).toMatchObject(
      platform === 'darwin' ? { label: 'Play or Pause (Space)' } : { label: 'Play or Pause', accelerator: 'Space' },
    );
  });

  it('leaves out what the world has no use for', () => {
    const left = commandsIn(menuOn(platform, ['showTree', 'workbench'])).map(({ id }) => id);
    expect(items.map(({ id }) => id).filter((id) => !left.includes(id))).toEqual(['workbench', 'showTree']);
  });

  it('has the menus that the system expects', () => {
    const menu = menuOn(platform);
    const roles = rolesIn(flattened(menu));
    const isMac = platform === 'darwin';
    expect(rolesIn(menu)).toEqual(isMac ? ['appMenu', 'windowMenu', 'help'] : ['help']);
    // On macOS, Quit and About are in the app's own menu.
    expect(['quit', 'about', 'close'].filter((role) => roles.includes(role))).toEqual(
      isMac ? ['close'] : ['quit', 'about'],
    );
  });
});
