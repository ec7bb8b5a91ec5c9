// The stock AI. Each turn it reads the whole board afresh, values the cities by the Tracks that are on, and gives every
// unit a job by its role. It reads stats and flags and never ids, so it plays any unit set.
import { Ending, GameInfo, UnitType, view } from '@everylastcity/plugin-sdk/assembly/ai';
import { gridOf } from '@everylastcity/plugin-sdk/assembly/ai-tools';
import { commandArmy } from './army';
import { Atlas } from './atlas';
import { runEconomy } from './economy';
import { reviewErrand } from './errands';
import { commandFerries } from './ferries';
import { commandFleets } from './fleets';
import { findPrizes } from './prizes';
import { Recollection } from './recollection';
import { Role, roleOf } from './roles';
import { Campaign, Situation } from './situation';
import { commandSupport } from './support';
import { options, temperament } from './temperament';

let campaign: Campaign | null = null;

export function optionsSchema(): string {
  return options.schema();
}

export function defaultOptions(): string {
  return options.defaults();
}

export function create(optionsJson: string): void {
  options.load(optionsJson);
}

export function startGame(info: GameInfo): void {
  const roles = info.unitTypes.map<Role>((type: UnitType) => roleOf(type));
  campaign = new Campaign(info, roles, new Atlas(gridOf(info), info), new Recollection(roles.length), temperament());
}

export function prepareOrders(): void {
  campaign!.atlas.learn(view.readChart());
  const now = new Situation(campaign!, view.readBoard(), view.readVictory());
  for (let index = 0; index < now.pieces.length; index++) reviewErrand(now, now.pieces[index]);
  findPrizes(now);
  commandArmy(now);
  commandSupport(now);
  commandFleets(now);
  commandFerries(now);
  runEconomy(now);
}

export function gameOver(_ending: Ending): void {
  campaign = null;
}

export function serialize(): Uint8Array {
  return campaign!.recollection.save();
}

export function restore(saved: Uint8Array): void {
  campaign!.recollection.load(saved);
}
