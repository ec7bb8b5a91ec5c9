import { glyphKey, markerKey, markerNames, unitKey } from '#schemas/asset-keys.ts';
import { unitClasses } from '#schemas/unit-vocabulary.ts';
import { cityDrawings } from './cities.ts';
import { placed, rimmed, type Drawings } from './draw.ts';
import { landUnits } from './land-units.ts';
import { seaAndAirUnits } from './sea-and-air-units.ts';
import { glyph, markers } from './signs.ts';
import { terrainDrawings } from './terrain.ts';
import { wayDrawings } from './ways.ts';

/** Drawn a little smaller, to leave room for the rim. */
const piece = (parts: string[]) => placed(1.6, 1.6, 0.95, rimmed(...parts));

export function stockDrawings(): Drawings {
  const drawings = { ...terrainDrawings(), ...wayDrawings(), ...cityDrawings() };
  for (const [id, parts] of Object.entries({ ...landUnits, ...seaAndAirUnits })) drawings[unitKey(id)] = piece(parts);
  for (const name of unitClasses.names) drawings[glyphKey(name)] = piece(glyph(name));
  for (const name of markerNames) drawings[markerKey(name)] = piece(markers[name]);
  return drawings;
}
