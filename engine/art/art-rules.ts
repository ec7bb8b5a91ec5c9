import { cityKey, classSoundKey, glyphKey, unitKey, unitSoundKey, type UnitSoundEvent } from '#schemas/asset-keys.ts';
import { defaultCityBands, type AssetPack, type CityBand, type CityState } from '#schemas/asset-pack.ts';
import { compareIds } from '#schemas/identifiers.ts';
import { own } from '#schemas/json.ts';
import type { Sprites, SpriteState } from '#schemas/sprites.ts';
import type { UnitClass } from '#schemas/unit-vocabulary.ts';
import { allHold, cityConditions, unitConditions } from './first-match.ts';

/** One pack's part in resolution. Its tables hold only what can be used: a broken file is left out. */
export interface ArtLayer {
  readonly tier: 'scoped' | 'global' | 'builtIn';
  readonly package: string;
  /** The key of the asset pack, or of the item that the pack is scoped to. */
  readonly item: string;
  readonly images: Readonly<Record<string, unknown>>;
  readonly sounds: Readonly<Record<string, unknown>>;
  readonly names: Readonly<Record<string, { readonly names: readonly string[]; readonly replace?: boolean }>>;
  readonly cityBands?: AssetPack['cityBands'];
  readonly citySprites?: AssetPack['citySprites'];
  readonly sprites?: Sprites;
}

type AssetKind = 'images' | 'sounds' | 'names';

export interface UnitLook {
  readonly id: string;
  readonly class: UnitClass;
  /** Only those that the viewer's fog lets it know (MOD-430). */
  readonly states?: readonly SpriteState[];
}

export interface CityLook {
  readonly industry: number;
  readonly integration: number;
  readonly states?: readonly CityState[];
}

/** One thing that resolution tried. `entry` is the index of the sprite entry, where the key came from one. */
export interface TraceStep {
  readonly key: string;
  readonly entry?: number;
  readonly outcome: 'chosen' | 'notMatched' | 'noPicture';
}

/** `key` is the last thing tried, and has a picture whenever the built-in art is present. */
interface Resolution {
  readonly key: string;
  readonly trace: readonly TraceStep[];
}

interface Candidate {
  readonly key: string;
  readonly entry?: number;
  readonly matches?: boolean;
  /** Looks for the key in this layer alone. */
  readonly within?: ArtLayer;
}

const bandAt = (bands: readonly CityBand[], integration: number): string =>
  (bands.find(({ to }) => integration <= to) ?? bands.at(-1)!).id;

const tiers: readonly ArtLayer['tier'][] = ['scoped', 'global', 'builtIn'];

/** Resolves keys over some packs: scoped, then global, then built-in (MOD-400). Within a tier, earlier wins. */
export class ArtRules<Layer extends ArtLayer = ArtLayer> {
  readonly layers: readonly Layer[];

  constructor(layers: readonly Layer[]) {
    this.layers = tiers.flatMap((tier) => layers.filter((layer) => layer.tier === tier));
  }

  supplierOf(kind: AssetKind, key: string): Layer | undefined {
    return this.layers.find((layer) => Object.hasOwn(layer[kind], key));
  }

  keys(kind: AssetKind): string[] {
    return [...new Set(this.layers.flatMap((layer) => Object.keys(layer[kind])))].sort(compareIds);
  }

  /** The first entry that matches, then `unit.<id>`, then the class glyph (MOD-440). */
  unit({ id, class: unitClass, states = [] }: UnitLook): Resolution {
    const entries = this.layers.map((layer) => own(layer.sprites, id)).find((found) => found?.length) ?? [];
    return this.#firstUsable([
      ...entries.map((each, entry) => ({ key: each.asset, entry, matches: allHold(unitConditions(each), states) })),
      { key: unitKey(id) },
      { key: glyphKey(unitClass) },
    ]);
  }

  /**
   * Asks each pack in turn, under its own bands: first its entries, then its `city.<level>.<band>` (MOD-450). So a
   * pack that redraws some cities, or divides Integration its own way, leaves the rest to the packs below it.
   */
  city({ industry, integration, states = [] }: CityLook): Resolution {
    return this.#firstUsable(
      this.layers.flatMap((layer) => {
        const band = bandAt(layer.cityBands?.length ? layer.cityBands : defaultCityBands, integration);
        const facts = cityConditions({ industry, band, states });
        const entries = (layer.citySprites ?? []).map((each, entry) => ({
          key: each.asset,
          entry,
          matches: allHold(cityConditions(each), facts),
        }));
        return [...entries, { key: cityKey(industry, band), within: layer }];
      }),
    );
  }

  /** The unit's own sound, or else its class's (MOD-470). */
  unitSound(unit: Omit<UnitLook, 'states'>, event: UnitSoundEvent): string {
    const key = unitSoundKey(unit.id, event);
    return this.supplierOf('sounds', key) ? key : classSoundKey(unit.class, event);
  }

  /** The names of `ai_player`, `game` or `unit.<id>`: every pack's, down to the first that replaces (MOD-490). */
  names(key: string): string[] {
    const pools = this.layers.flatMap((layer) => own(layer.names, key) ?? []);
    const last = pools.findIndex((pool) => pool.replace);
    return [...new Set(pools.slice(0, last < 0 ? undefined : last + 1).flatMap((pool) => pool.names))];
  }

  #firstUsable(candidates: readonly Candidate[]): Resolution {
    const trace: TraceStep[] = [];
    for (const { matches = true, within, ...tried } of candidates) {
      const exists = within ? Object.hasOwn(within.images, tried.key) : this.supplierOf('images', tried.key);
      const outcome = !matches ? 'notMatched' : exists ? 'chosen' : 'noPicture';
      trace.push({ ...tried, outcome });
      if (outcome === 'chosen') break;
    }
    return { key: trace.at(-1)?.key ?? '', trace };
  }
}
