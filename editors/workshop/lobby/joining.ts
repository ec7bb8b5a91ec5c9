import type { FindContent, FoundPackage } from '#authoring/game/arrange.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { pinOf } from '#pipeline/game/saved-game.ts';
import { checkPin, isFetchable, type PinCheck } from '#pipeline/library/lobby-check.ts';
import { pluginsOfType } from '#pipeline/plugins/named-plugins.ts';
import type { Lobby, LobbyPin } from '#workshop-client/views.ts';
import { install, type Obtainable } from '../../mod-manager/installing.ts';
import type { ModHost } from '../../mod-manager/mod-element.ts';
import { workshop } from '../workshop-service.ts';
import { askConsent, type Plugin } from './consent.ts';

export interface Need extends PinCheck<LobbyPin> {
  /** Read from the package once it is here, and until then as the lobby advertises them. A built-in has none to ask about. */
  readonly plugins: readonly Plugin[];
  readonly found?: FoundPackage;
}

async function needOf(library: PackageLibrary, check: PinCheck<LobbyPin>): Promise<Need> {
  const { pin, record, agreement } = check;
  if (!record || agreement !== 'same') {
    // The record may be what is wrong (MOD-145).
    if (record && isFetchable(check) && (await library.ask((api) => api.rehash(record.packageHash))))
      library.announceChange();
    return { ...check, plugins: isFetchable(check) ? pin.plugins : [] };
  }
  const source = await library.open(record.packageHash);
  const types = record.source.kind === 'builtIn' ? [] : (['aiPlayers', 'mapGenerators'] as const);
  const plugins = types.flatMap((type) =>
    pluginsOfType(source, type).map(({ key, file }) => ({ type, key, hash: file.hash })),
  );
  return { ...check, plugins, found: { source, pin: pinOf(record) } };
}

/** How this browser stands with each of a lobby's pins, and the way to exactly those packages and no other. */
export async function needsOf(library: PackageLibrary, { pins }: Lobby) {
  const view = await library.view();
  const needs = await Promise.all(pins.map((pin) => needOf(library, checkPin(view, pin))));
  const find: FindContent = (id) => Promise.resolve(needs.find(({ pin }) => pin.id === id)?.found);
  return { needs, find };
}

/** Asks about each plugin, and fetches the exact versions that are lacking. The player's profile stays as it is. */
export async function meetNeeds(host: ModHost, lobby: Lobby, needs: readonly Need[]): Promise<void> {
  const { client, server } = workshop;
  const wanted: Obtainable[] = [];
  for (const need of needs) {
    const { pin } = need;
    const url = client.urlOfPin(lobby, pin);
    if (!(await askConsent(host, pin, need.plugins)) || !isFetchable(need) || !url) continue;
    const source =
      pin.source === 'private' ? ({ kind: 'lobby' } as const) : ({ kind: 'workshop', server, url } as const);
    wanted.push({ url, source, expectedHash: pin.packageHash });
  }
  await install(host, wanted, { quietly: true });
}
