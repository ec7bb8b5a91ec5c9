import { assetGroups, registeredKeys, unitKey, type AssetGroup } from '#schemas/asset-keys.ts';
import { assetPackField, type AssetPack } from '#schemas/asset-pack.ts';
import type { ContentType } from '#schemas/content-types.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { term, type Term } from '#schemas/message.ts';
import type { Sprites } from '#schemas/sprites.ts';
import type { Terrain } from '#schemas/terrain-set.ts';
import type { Unit } from '#schemas/unit.ts';
import type { PackTable } from './pack-edits.ts';

/** A key that a pack may have something for. */
export interface KeySlot {
  readonly table: PackTable;
  readonly key: string;
  readonly isInPack: boolean;
  /** It is shown in a seat's colours. */
  readonly tinted: boolean;
  /** A numbered variant, which does not count towards coverage. */
  readonly isVariant: boolean;
  /** The unit that it is for. */
  readonly unit?: Unit;
}

export interface KeyGroup extends Term {
  readonly id: string;
  readonly slots: readonly KeySlot[];
  readonly covered: number;
  /** Absent for the group of all that the pack has. */
  readonly total?: number;
}

export interface Subjects {
  readonly units: readonly Unit[];
  readonly terrains: readonly Terrain[];
  readonly sprites: Sprites;
}

const everything = term('assetGroup.pack', 'In this pack', 'Every picture, sound and name pool that this pack has.');

const ofUnits: readonly string[] = ['unit', 'glyph', 'unitSound', 'classSound', 'names'] satisfies (
  AssetGroup | 'names'
)[];

/** A set's pack is offered the keys of its own kind. Any other key still works there. */
function isOffered(group: string, type: ContentType): boolean {
  if (type === 'unitSets') return ofUnits.includes(group);
  return type !== 'terrainSets' || (!ofUnits.includes(group) && group !== 'interfaceSound');
}

const tables = ['images', 'sounds', 'names'] as const;

/** Everything in a pack, then each group of the registry with the keys that the pack covers. */
export function keyGroups(pack: AssetPack, type: ContentType, { units, terrains, sprites }: Subjects): KeyGroup[] {
  const unitsById = new Map(units.map((unit) => [unit.id, unit]));
  const registry = registeredKeys({ terrains, unitIds: [...unitsById.keys()], cityBands: pack.cityBands });
  const untinted = new Set(registry.filter(({ tinted }) => !tinted).map(({ key }) => key));
  const slotOf = (table: PackTable, key: string, isVariant = false): KeySlot => ({
    table,
    key,
    isInPack: Object.hasOwn(pack[table] ?? {}, key),
    tinted: table === 'images' && !untinted.has(key),
    isVariant,
    unit: key.startsWith(unitKey('')) ? unitsById.get(key.split('.')[1]!) : undefined,
  });
  const groupOf = (id: string, about: Term, slots: readonly KeySlot[]): KeyGroup => {
    const counted = slots.filter(({ isVariant }) => !isVariant);
    return { id, ...about, slots, covered: counted.filter(({ isInPack }) => isInPack).length, total: counted.length };
  };

  const registered = new Set(registry.map(({ key }) => key));
  const inEntries = new Set(Object.values(sprites).flatMap((entries) => entries.map(({ asset }) => asset)));
  const stateKeys = [...inEntries].filter((key) => key && !registered.has(key)).sort(compareIds);
  const groups = assetGroups.names.map((id) =>
    groupOf(id, assetGroups.terms[id], [
      ...registry
        .filter(({ group }) => group === id)
        .map(({ kind, key, extra }) => slotOf(`${kind}s`, key, extra && /_\d$/.test(key))),
      ...(id === 'unit' ? stateKeys.map((key) => slotOf('images', key)) : []),
    ]),
  );
  const pools = [...(type === 'unitSets' ? [] : ['ai_player', 'game']), ...[...unitsById.keys()].map(unitKey)];
  const names = groupOf(
    'names',
    assetPackField.members.names,
    pools.map((key) => slotOf('names', key)),
  );
  const own = tables.flatMap((table) =>
    Object.keys(pack[table] ?? {})
      .sort(compareIds)
      .map((key) => slotOf(table, key)),
  );
  return [
    { id: 'pack', ...everything, slots: own, covered: own.length },
    ...[...groups, names].filter(({ id, total }) => total && isOffered(id, type)),
  ];
}
