import { cityAt } from '#engine/map/city-table.ts';
import { installationBits } from '#schemas/map.ts';
import { messages, term } from '#schemas/message.ts';
import { installations } from '#schemas/world-vocabulary.ts';
import type { Placement } from '../clip.ts';
import { copyLayer } from '../copy-layer.ts';
import { paintLayer, readerOf, setValues } from '../layer-edits.ts';
import { forEachMarkedNear } from '../search.ts';
import type { Work } from '../work.ts';
import type { MapPart } from './part.ts';

const lost = messages('map.lostInstallations', {
  /** One item of the list in "Removed …". */
  road: '{count, plural, one {# Road} other {# Roads}}',
  /** One item of the list in "Removed …". */
  fort: '{count, plural, one {# Fort} other {# Forts}}',
  /** One item of the list in "Removed …". */
  airfield: '{count, plural, one {# Airfield} other {# Airfields}}',
});

function lose(work: Work, mask: number): void {
  for (const name of installations.names) if (mask & installationBits[name]) work.lose(lost[name]);
}

function copy(work: Work, placement: Placement): void {
  work.setLayer(
    'installations',
    copyLayer(placement.clip.map.layers.installations, work.map.layers.installations, placement),
  );
}

export const installationsPart: MapPart = {
  ...term('mapPart.installations', 'Installations', 'Roads, Forts and Airfields.'),

  erase: (work, tiles) => work.setLayer('installations', paintLayer(work.map.layers.installations, tiles, 0)),

  paste: copy,

  resize(work, placement) {
    copy(work, placement);
    const { cutOff } = placement;
    forEachMarkedNear(placement.clip.map.layers.installations, cutOff, (tile, mask) => {
      if (cutOff.has(tile)) lose(work, mask);
    });
  },

  tidy(work, touched) {
    const { map, ground } = work;
    const terrainAt = readerOf(map.layers.terrain);
    const kept = new Map<number, number>();
    forEachMarkedNear(map.layers.installations, touched, (tile, mask) => {
      if (!touched.has(tile) || !ground.terrains[terrainAt(tile)]) return;
      const allowed = cityAt(map, tile) ? 0 : ground.allows[terrainAt(tile)]!;
      if ((mask & ~allowed) === 0) return;
      kept.set(tile, mask & allowed);
      lose(work, mask & ~allowed);
    });
    work.setLayer('installations', setValues(map.layers.installations, kept));
  },
};
