import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkMap } from '#engine/map/check-map.ts';
import { allCities, cityAt } from '#engine/map/city-table.ts';
import { flatten } from '#engine/map/game-map.ts';
import { valueOf } from '#engine/map/layer.ts';
import { topologies } from '#schemas/map.ts';
import { verbatim } from '#schemas/message.ts';
import { area, attempt, drag, errorsOf, format, furnished, margins, run, tilesWith } from '#tests/support/map-edits.ts';
import { draftOf, ground, landscape, palette, plainMap, T, withTowns, world } from '#tests/support/maps.ts';
import { holds } from '#tests/support/property.ts';
import { dragOn, problemsOfScenario, stockSet, tryOn } from '#tests/support/scenarios.ts';
import { blankProject } from '../project/blanks.ts';
import { withItem } from '../project/items.ts';
import { editDocument } from '../project/project.ts';
import { redirectReferences } from '../project/references.ts';
import { Session } from '../project/session.ts';
import { scenarioOn } from '../scenario/seat-edits.ts';
import * as scenarioTools from '../scenario/tools.ts';
import { placeUnit } from '../scenario/unit-edits.ts';
import { editCityRows } from './city-rows.ts';
import { clipOf, flipped, rotated } from './clip.ts';
import { assignDepths, nameCities, scatterCities } from './commands.ts';
import { compareMaps } from './diff.ts';
import { landMassAreas, regionAreas } from './overlays.ts';
import { erase, partNames, paste } from './parts.ts';
import { proposeLandmarks, proposeRegions } from './propose.ts';
import { resize, setTopology } from './resize.ts';
import { censusOf, TerrainCounter } from './statistics.ts';
import { symmetrize } from './symmetrize.ts';
import { edgeTwins, symmetries, tileTwins } from './symmetry.ts';
import { adoptTerrainSet, missingTerrains } from './terrain-change.ts';
import { TileSet } from './tile-set.ts';
import * as features from './tools/features.ts';
import * as painting from './tools/painting.ts';
import * as selecting from './tools/selecting.ts';
import { describeLosses, perform } from './work.ts';

test('growing north and west moves every layer together, and shrinking back restores the map', () => {
  const map = { ...furnished(), starts: [[21], [64]] };
  const grown = run(map, resize(margins(3, 0, 0, 33), 'ocean'));
  const at = (x: number, y: number) => (y + 3) * 53 + x + 33;
  assert.deepEqual(tilesWith(grown, 'terrain', T.woods), [at(2, 1)]);
  assert.deepEqual(
    [tilesWith(grown, 'installations', 1), tilesWith(grown, 'edgeEast', 1), tilesWith(grown, 'edgeSouth', 2)],
    [[at(3, 2)], [at(2, 2)], [at(1, 3)]],
  );
  assert.deepEqual(
    [cityAt(grown, at(1, 1)).name, grown.regions[0].capital, grown.starts],
    ['Ash', at(1, 1), [[at(1, 1)], [at(4, 3)]]],
  );
  assert.equal(valueOf(grown.layers.terrain, 0), T.ocean);
  assert.deepEqual(run(grown, resize(margins(-3, 0, 0, -33), 'ocean')), map);
  assert.deepEqual(compareMaps(map, grown).offset, { x: 33, y: 3 });
});

test('shrinking says what it cut off, and leaves the earlier map whole', () => {
  const map = { ...furnished(), starts: [[21], [64]] };
  const { map: shrunk, losses } = attempt(map, resize(margins(0, 0, 0, -4), 'ocean'));
  assert.equal(format(describeLosses(losses)), 'Removed 1 city, the fixed starts, 1 Road, and 2 stretches of River.');
  assert.deepEqual(shrunk.regions, [{ name: 'Vale', capital: null }]);
  assert.deepEqual(map, { ...furnished(), starts: [[21], [64]] });
  assert.equal(attempt(map, resize(margins(0, 0, 0, -5), 'ocean')).rule, 'GR-120');
});

test('four turns or two flips give the original, and a River stays between the same two tiles', () => {
  const source = furnished();
  const clip = clipOf(source, area(source, 0, 0, 6, 5));
  const blank = draftOf(plainMap(20, 20));
  const lay = (each, onto = blank) => run(onto, paste(each, { x: 0, y: 0 }));
  const repeat = (change, times, map = source) => {
    const size = times % 2 && change === rotated ? [5, 6] : [6, 5];
    return times === 0 ? map : repeat(change, times - 1, lay(change(clipOf(map, area(map, 0, 0, size[0], size[1])))));
  };
  for (const axis of ['flipX', 'flipY'] as const)
    assert.deepEqual(
      repeat((each) => flipped(each, axis), 2),
      source,
    );
  assert.deepEqual(repeat(rotated, 4), source);
  assert.deepEqual(rotated(rotated(rotated(rotated(clip)))), clip);

  const turned = lay(rotated(clip));
  assert.deepEqual([tilesWith(turned, 'terrain', T.woods), tilesWith(turned, 'installations', 1)], [[43], [62]]);
  assert.deepEqual([tilesWith(turned, 'edgeSouth', 1), tilesWith(turned, 'edgeEast', 2)], [[42], [20]]);
  assert.deepEqual(tilesWith(lay(flipped(clip, 'flipX')), 'edgeEast', 1), [42]);
  assert.deepEqual(lay(flipped(rotated(clip), 'flipY')), lay(rotated(flipped(clip, 'flipX'))));
});

test('a paste takes only the chosen layers and the selected tiles, and wraps', () => {
  const source = furnished(20, 20, 'torus');
  const clip = clipOf(source, area(source, -2, 0, 6, 3).without(area(source, 3, 2, 1, 1)));
  const ocean = draftOf(plainMap(20, 20, 'torus', 'ocean'));
  const pasted = run(ocean, paste(clip, { x: 17, y: 19 }, ['terrain']));
  assert.deepEqual([tilesWith(pasted, 'terrain', T.woods), tilesWith(pasted, 'terrain', T.plains).length], [[1], 16]);
  assert.deepEqual(allCities(pasted.cities), []);
  assert.match(format(describeLosses(attempt(ocean, paste(clip, { x: 0, y: 0 }, ['cities'])).losses)), /1 city/);
});

test('copies get their own names and Regions, also after an undo; a cut city keeps its own', () => {
  const map = furnished();
  const tiles = area(map, 0, 0, 6, 5);
  const clip = clipOf(map, tiles);
  const first = run(map, paste(clip, { x: 10, y: 0 }));
  assert.deepEqual(run(map, paste(clip, { x: 10, y: 0 })), first);
  const second = run(first, paste(clip, { x: 10, y: 10 }));
  assert.equal(new Set([...allCities(second.cities), ...second.regions].map(({ name }) => name)).size, 9);
  assert.deepEqual(
    censusOf(second).regions.map(({ cities, hasCapital }) => [cities, hasCapital]),
    [
      [2, true],
      [2, true],
      [2, true],
    ],
  );
  const moved = run(map, erase(tiles, partNames, 'plains'), paste(clip, { x: 10, y: 0 }));
  assert.deepEqual([cityAt(moved, 31).name, moved.regions], ['Ash', [{ name: 'Vale', capital: 31 }]]);
});

test('symmetry holds on odd and even sizes of every topology, and the centre is not doubled', () => {
  for (const [width, height] of [
    [17, 17],
    [16, 17],
    [16, 16],
  ]) {
    for (const topology of topologies.names) {
      for (const symmetry of symmetries.names.slice(1)) {
        const plain = furnished(width, height, topology);
        const river = drag(plain, features.edge, [
          [8, 0],
          [8, 8],
          [2, 8],
        ]).outcome.map;
        const map = run(drag(river, features.city, [[8, 8]]).outcome.map, symmetrize(symmetry));
        const flat = flatten(map);
        flat.layers.terrain.forEach((_, tile) => {
          const look = (each) => [
            flat.layers.terrain[each],
            flat.layers.installations[each],
            cityAt(map, each)?.landmark,
          ];
          for (const twin of tileTwins(map, symmetry, tile)) assert.deepEqual(look(twin), look(tile));
          for (const layer of ['edgeEast', 'edgeSouth'] as const) {
            for (const twin of edgeTwins(map, symmetry, { layer, tile }))
              assert.equal(flat.layers[twin.layer][twin.tile], flat.layers[layer][tile]);
          }
        });
        const copies = symmetry === 'quad' ? 4 : 2;
        assert.equal(new Set(flat.cities.map(({ name }) => name)).size, flat.cities.length);
        assert.equal(new Set(map.regions.map(({ name }) => name)).size, copies);
        assert.deepEqual([censusOf(map).withoutCapital, errorsOf(map)], [[], []]);
        if (width === 17) assert.equal(flat.cities.length, 2 * copies + 1);
      }
    }
  }
});

test('the one-click commands turn bare land into a map with nothing left to warn of', () => {
  const bare = draftOf(landscape(128, 96, 3, 'cylinder', 32));
  const all = TileSet.all(bare);
  const map = run(bare, assignDepths(all), scatterCities(all, 1), nameCities(all, 2), proposeRegions, proposeLandmarks);
  assert.deepEqual(checkMap({ ...flatten(map), seatCount: 4 }, world), []);
  assert.equal(run(map, assignDepths(all)), map);
  const { regions, landmarks, cities } = censusOf(map);
  assert.ok(regions.length >= 5 && landmarks >= 5 && regions.every((region) => region.cities >= 2));
  const { values } = regionAreas(flatten(map), ground);
  assert.ok(cities.every(({ tile, region }) => values[tile] === region + 2));
  assert.ok(landMassAreas(flatten(map), ground).count > 1);
});

test('a new terrain set is asked about the ids that it lacks', () => {
  const map = furnished();
  const terrains = world.terrains
    .map((terrain) => (terrain.id === 'woods' ? { ...terrain, id: 'jungle' } : terrain))
    .reverse();
  const set = { ...world, terrains, movementCosts: { ...world.movementCosts, jungle: world.movementCosts.woods } };
  assert.deepEqual(missingTerrains(map, set, world), [{ id: 'woods', tiles: 1, suggested: 'jungle' }]);
  const changed: any = perform(
    { map, set },
    adoptTerrainSet({ package: 'a.b', key: 'c' }, new Map([['woods', 'jungle']])),
  );
  assert.deepEqual(
    [21, 22].map((tile) => changed.map.palette[valueOf(changed.map.layers.terrain, tile)]),
    ['plains', 'jungle'],
  );
  assert.deepEqual(compareMaps(map, changed.map).tiles, { terrain: 1, installations: 0, edgeEast: 0, edgeSouth: 0 });
});

test('the city table founds Regions by name, moves capitals, and refuses all edits or none', () => {
  const map = furnished();
  const [ash, elm] = allCities(map.cities);
  const founded = run(map, editCityRows([{ city: elm, name: 'region', value: ' Moor ' }]));
  assert.deepEqual(founded.regions, [
    { name: 'Vale', capital: 21 },
    { name: 'Moor', capital: 64 },
  ]);
  assert.equal(run(map, editCityRows([{ city: elm, name: 'capital', value: true }])).regions[0].capital, 64);
  assert.deepEqual(run(map, editCityRows([ash, elm].map((city) => ({ city, name: 'region', value: '' })))).regions, []);
  assert.equal(
    attempt(
      map,
      editCityRows([
        { city: ash, name: 'industry', value: 2 },
        { city: elm, name: 'traits', value: ['shipworks'] },
      ]),
    ).rule,
    'EC-460',
  );
});

test('renaming a terrain of the project’s own set renames it on the maps that use that set', () => {
  const item = { type: 'terrainSets', key: 'mine', path: 'mine.json' } as const;
  const own = { ...furnished(), terrainSet: { package: 'my.mod', key: 'mine' } };
  const items = [
    [item, world],
    [{ type: 'maps', key: 'a', path: 'a.json' }, own],
    [{ type: 'maps', key: 'b', path: 'b.json' }, furnished()],
  ] as const;
  const project = items.reduce((state, [each, draft]) => withItem(state, each, draft), blankProject('Mod', format));
  const { documents } = redirectReferences(project, { target: 'terrain', item, id: 'woods' }, 'jungle');
  assert.deepEqual(
    ['a.json', 'b.json'].map((path) => (documents.get(path) as any).palette[T.woods]),
    ['jungle', 'woods'],
  );
});

/** Any edits to `first` leave nothing that `faultsOf` finds and true counts, and undo and redo retrace them all. */
function survivesEditing(first, faultsOf, ownTools = {}) {
  const tools = [painting, features, selecting, ownTools].flatMap(Object.values).filter((each) => 'drag' in each);
  const point = fc
    .tuple(fc.integer({ min: -50, max: 500 }), fc.integer({ min: -50, max: 450 }))
    .map(([x, y]) => [x / 10, y / 10]);
  const settings = fc.record({
    ink: fc.constantFrom<any>(
      ...palette.map((terrain) => ({ terrain })),
      { installation: 'road' },
      { installation: 'airfield' },
    ),
    brush: fc.record({ size: fc.integer({ min: 1, max: 10 }), round: fc.boolean() }),
    symmetry: fc.constantFrom(...symmetries.names),
    cityClass: fc.constantFrom('town', 'metropolis'),
    seat: fc.nat(2),
    unitType: fc.constantFrom('rifles', 'ferry', 'destroyer'),
  });
  const margin = fc.integer({ min: -9, max: 9 });
  const command = fc.oneof(
    fc.tuple(margin, margin, margin, margin).map((sides) => resize(margins(...sides), 'plains')),
    fc
      .tuple(fc.constantFrom(...symmetries.names), fc.boolean(), fc.boolean())
      .map(([symmetry, east, south]) => symmetrize(symmetry, { east, south })),
    fc.constantFrom(...topologies.names.map(setTopology), proposeRegions, proposeLandmarks),
  );
  const action = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constantFrom(...tools), fc.array(point, { minLength: 1, maxLength: 3 }), settings),
    },
    command,
  );
  holds(
    fc.property(fc.array(action, { minLength: 25, maxLength: 30 }), (actions) => {
      const session = Session.start(
        { documents: new Map([['map', first]]), blobs: new Map(), unparsed: new Map() },
        verbatim(''),
      );
      const current = (): any => session.project.documents.get('map');
      const states = [structuredClone(first)];
      const counter = new TerrainCounter();
      let clip;
      for (const each of actions) {
        const map = current();
        const effect = Array.isArray(each)
          ? dragOn(map, each[0], each[1], { ...each[2], clip })
          : { outcome: tryOn(map, each) };
        if (effect.selection?.isEmpty === false) clip = rotated(clipOf(map, effect.selection));
        session.apply(
          verbatim(''),
          editDocument('map', () => effect.outcome?.map ?? map),
        );
        if (current() === map) continue;
        states.push(structuredClone(current()));
        assert.deepEqual(faultsOf(current()), []);
        assert.deepEqual(draftOf(flatten(current())), current(), 'equal tiles are always equal chunks');
        assert.equal(
          counter.count(current().layers.terrain)[T.plains],
          tilesWith(current(), 'terrain', T.plains).length,
        );
      }
      for (const [index, state] of [...states.toReversed(), ...states.slice(1)].entries()) {
        assert.deepEqual(current(), state);
        if (index < states.length - 1) session.undo();
        else session.redo();
      }
    }),
    12,
  );
}

const settled = () => run(draftOf(withTowns(landscape(45, 38, 2, 'cylinder', 16), 3)), proposeRegions);

test('any edits leave a valid map, and can be undone', () => survivesEditing(settled(), errorsOf));

test('any edits leave a valid scenario in which every unit may stand, and can be undone', () => {
  const map = settled();
  const tiles = flatten(map).cities.map(({ tile }) => tile);
  const dealt = [0, 1, 2].map((seat) => tiles.filter((_, index) => index % 4 === seat));
  let first: any = scenarioOn(map, stockSet, format, dealt);
  for (let tile = 0; tile < 45 * 38; tile += 7) {
    for (const type of [['ferry', 'rifles'], ['destroyer'], ['militia', 'tanks']][tile % 3])
      first = tryOn(first, placeUnit({ type, seat: (tile >> 3) % 3, tile })).map ?? first;
  }
  assert.ok(first.units.some(({ carrier }) => carrier !== undefined));
  const faultsOf = (draft) =>
    problemsOfScenario(draft)
      .filter(({ severity, pointer }) => severity === 'error' || pointer.startsWith('/units'))
      .map(({ message }) => format(message));
  survivesEditing(first, faultsOf, scenarioTools);
});
