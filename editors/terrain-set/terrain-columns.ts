import { html } from 'lit';
import '#components/art/sprite.ts';
import type { ArtScope } from '#components/art/art-service.ts';
import type { GridColumn } from '#components/grid/grid-column.ts';
import { allowsInstallation, entryCost } from '#engine/terrain/ground.ts';
import type { Field } from '#schemas/fields.ts';
import { pointerTo } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import type { Problem } from '#schemas/problem.ts';
import {
  entryCostsField,
  terrainAttributes,
  terrainField,
  type Terrain,
  type TerrainSet,
} from '#schemas/terrain-set.ts';
import { installations, movementClasses, type Installation } from '#schemas/world-vocabulary.ts';

const text = messages('terrainColumns', {
  /** Heading over a terrain's six numbers. */
  attributes: 'Attributes',
});

export interface TerrainColumn extends GridColumn<Terrain> {
  /** Where a cell's value lies in the set. */
  pointer(terrain: Terrain, position: number): string;
  readonly installation?: Installation;
}

/** What the cells read. It is asked at each render. */
export interface TerrainSource {
  readonly set: TerrainSet;
  readonly artScope: ArtScope;
  problemAt(pointer: string): Problem | undefined;
}

/** A terrain's name, its six attributes, its five entry costs, and the installations that can stand on it (MOD-385). */
export function terrainColumns(source: TerrainSource): TerrainColumn[] {
  const member = (name: 'name' | keyof typeof terrainAttributes, field: Field) => ({
    name,
    field,
    value: (terrain: Terrain) => terrain[name],
    pointer: (_: Terrain, position: number) => `/terrains/${position}/${name}`,
  });
  const { members: allowed, label: installationsLabel } = terrainField.members.installations;
  const columns: TerrainColumn[] = [
    {
      ...member('name', terrainField.members.name),
      width: 128,
      prefix: (terrain) =>
        html`<elc-sprite
          style="--size:20px;border-radius:4px"
          .scope=${source.artScope}
          .terrain=${terrain}
        ></elc-sprite>`,
    },
    ...Object.entries(terrainAttributes).map(([name, field]) => ({
      ...member(name as keyof typeof terrainAttributes, field),
      group: text.attributes,
    })),
    ...movementClasses.names.map((name) => ({
      name,
      field: entryCostsField.members[name],
      group: entryCostsField.label,
      width: 86,
      value: (terrain: Terrain) => entryCost(source.set, terrain, name),
      pointer: ({ id }: Terrain) => pointerTo('/movementCosts', id, name),
    })),
    ...installations.names.map((name) => ({
      name,
      field: allowed[name],
      group: installationsLabel,
      installation: name,
      value: (terrain: Terrain) => allowsInstallation(source.set, terrain, name),
      pointer: (_: Terrain, position: number) => `/terrains/${position}/installations/${name}`,
    })),
  ];
  return columns.map((column) => ({
    ...column,
    problem: (terrain, position) => source.problemAt(column.pointer(terrain, position)),
  }));
}
