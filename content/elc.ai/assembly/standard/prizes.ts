import {
  City,
  CityClass,
  CityTraits,
  Domain,
  Domains,
  GoalKind,
  Track,
  TrackLine,
  UnitFlags,
} from '@everylastcity/plugin-sdk/assembly/ai';
import { hasFlag } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { Role } from './roles';
import { Prize, Reserve, Situation } from './situation';

const UNREST_BELOW = 25;
/** How near an enemy must be to threaten a city. */
const THREAT_RADIUS = 5;
/** What a ship that can carry troops is supposed to have aboard. */
const LANDING_THREAT = 20;

/** What a city adds to a seat's progress on one Track. */
function worthOn(now: Situation, line: TrackLine, city: City): i32 {
  switch (line.track) {
    case Track.Dominion:
    case Track.Concord:
      return 20;
    case Track.Census:
      return 2 * city.population;
    case Track.Hegemony:
      return city.isRegionCapital ? 90 : now.capitalsHeld.includes(city.region) ? 40 : 10;
    case Track.Keys:
      return city.landmark ? 140 : 0;
    case Track.Ascendancy:
      return now.victory.activeLandmarks.includes(city.tile) ? 160 : city.landmark ? 70 : 0;
    case Track.Forge:
      return 12 * (city.cityClass + city.industry);
    case Track.Admiralty:
      return now.atlas.watersOf(city.tile) >= 0 ? 70 : 0;
    case Track.Horizon:
      return city.landmark ? 20 : 0;
    case Track.Throne:
      return city.seatOf >= 0 ? 150 : 0;
    default:
      return 0;
  }
}

function worthInGoals(now: Situation, city: City): i32 {
  const goals = now.victory.goals;
  let worth = 0;
  for (let index = 0; index < goals.length; index++) {
    const goal = goals[index];
    if (!goal.cities.includes(city.tile)) continue;
    const isCharter = goal.kind <= GoalKind.Magnate;
    if (!isCharter) worth += 80;
    else if (now.isOn(Track.Charter)) worth += goal.seat === now.campaign.info.seat ? 250 : 60;
  }
  return worth;
}

/** A Track counts for more once we or the city's owner are near to winning it, and for most while that owner keeps a Vigil on it. */
function valueOf(now: Situation, city: City): i32 {
  const me = now.campaign.info.seat;
  const tracks = now.victory.tracks;
  let value = 50 + 25 * city.cityClass + 15 * (city.industry - 1) + worthInGoals(now, city);
  for (let index = 0; index < tracks.length; index++) {
    const line = tracks[index];
    const isUrgent = city.owner >= 0 && line.kept[city.owner] > 0;
    const lead = max(line.progress[me], city.owner >= 0 ? line.progress[city.owner] : 0);
    const isClose = line.goal > 0 && 5 * lead >= 3 * line.goal;
    value += worthOn(now, line, city) * (isUrgent ? 4 : isClose ? 2 : 1);
  }
  return value;
}

/** The ‰ multiplier of whoever defends a city. */
function walls(now: Situation, city: City): i32 {
  return 1000 + now.atlas.terrainAt(city.tile).defence + (city.traits & CityTraits.Citadel ? 500 : 250);
}

function militiaOf(now: Situation, city: City): i32 {
  const hits = city.cityClass === CityClass.Town ? 2 : city.cityClass === CityClass.City ? 3 : 4;
  return (hits * now.campaign.info.neutralDefence * walls(now, city)) / 1000;
}

function add(now: Situation, city: City): Prize {
  const prize = new Prize(city.tile, now.landAt(city.tile));
  prize.city = city;
  prize.value = valueOf(now, city);
  prize.area.prizes.push(prize);
  now.prizes.push(prize);
  return prize;
}

function addForeign(now: Situation, city: City): void {
  const temperament = now.campaign.temperament;
  const sightings = now.board.sightings;
  const prize = add(now, city);
  prize.isHostile = city.owner >= 0;
  prize.resistance = militiaOf(now, city);
  prize.wanted = (5 * prize.resistance) / 4;
  if (!prize.isHostile) return;
  let nearby = 0;
  for (let index = 0; index < sightings.length; index++) {
    const enemy = sightings[index];
    const type = now.types[enemy.unitType];
    if (type.domain !== Domain.Land) continue;
    if (enemy.tile === city.tile) {
      prize.isManned = true;
      prize.resistance += (enemy.hits * type.def * (walls(now, city) + (enemy.entrenched ? 250 : 0))) / 1000;
    } else if (now.grid.distance(enemy.tile, city.tile) <= 3) nearby += enemy.hits * type.def;
  }
  prize.value = (prize.value * temperament.enmity) / 100;
  prize.wanted = ((prize.resistance + nearby) * (temperament.storm + 30)) / 100 + 12;
}

function threatTo(now: Situation, tile: i32): i32 {
  const sightings = now.board.sightings;
  let threat = 0;
  for (let index = 0; index < sightings.length; index++) {
    const enemy = sightings[index];
    if (enemy.turn < now.board.turn - 2 || now.grid.distance(enemy.tile, tile) > THREAT_RADIUS) continue;
    const type = now.types[enemy.unitType];
    if (hasFlag(type, UnitFlags.Capture)) threat += enemy.hits * type.atkLand;
    else if (type.carryDomains & Domains.Land) threat += LANDING_THREAT;
  }
  return threat;
}

function addOwn(now: Situation, city: City, hasMetRival: bool): void {
  const threat = threatTo(now, city.tile);
  const isRestless = city.integration < UNREST_BELOW;
  const isThrone = city.seatOf >= 0 && hasMetRival && now.isOn(Track.Throne);
  if (threat === 0 && !isRestless && !isThrone) return;
  const prize = add(now, city);
  prize.isOurs = true;
  prize.isRestless = isRestless;
  prize.resistance = threat;
  prize.wanted = max(1, threat - militiaOf(now, city) / 2);
}

/** Lists the cities worth taking or holding, and the unexplored land that none of our units is on. */
export function findPrizes(now: Situation): void {
  const board = now.board;
  let hasMetRival = board.sightings.length > 0;
  for (let index = 0; index < board.otherCities.length && now.hasFuel(Reserve.Prizes); index++) {
    addForeign(now, board.otherCities[index]);
    if (board.otherCities[index].owner >= 0) hasMetRival = true;
  }
  for (let index = 0; index < board.ownCities.length && now.hasFuel(Reserve.Prizes); index++) {
    addOwn(now, board.ownCities[index].city, hasMetRival);
  }

  const shores = now.atlas.shores;
  const unexplored: i32[] = [];
  for (let index = 0; index < shores.length; index++) {
    const land = now.area(shores[index].land);
    const isUnvisited = land.cities.length + land.prizes.length + land.counts[Role.Captor] === 0;
    if (land.frontier > 2 && isUnvisited && !unexplored.includes(land.id)) unexplored.push(land.id);
  }
  unexplored.sort();
  for (let index = 0; index < unexplored.length; index++) {
    const land = now.area(unexplored[index]);
    const prize = new Prize(land.frontierTile, land);
    prize.value = min(60, 20 + 2 * land.frontier);
    prize.wanted = 1;
    land.wilderness = prize;
    now.prizes.push(prize);
  }
}

/** How much a prize draws a unit from some distance. One that has enough coming draws little. */
export function pull(prize: Prize, distance: i32): i32 {
  const draw = (prize.value * 1000) / (distance + 4);
  if (prize.assigned >= prize.wanted) return prize.isHostile ? draw / 3 : 0;
  return prize.assigned > 0 ? (draw * 5) / 4 : draw;
}
