import type { WitType } from '#schemas/wit/model.ts';
import type { Wit, WitPackage } from './parse-wit.ts';

function partsOf(type: WitType): WitType[] {
  if (typeof type === 'string' || 'names' in type) return [];
  if ('item' in type) return [type.item];
  return Object.values(type.kind === 'record' ? type.fields : type.cases).filter((part) => part !== null);
}

/** Each distinct type that a package declares or passes, to any depth. */
export function usedTypes(wit: Wit, { types, interfaces }: WitPackage): WitType[] {
  const found = new Map<string, WitType>();
  const visit = (type: WitType): void => {
    partsOf(type).forEach(visit);
    found.set(wit.nameOf(type), type);
  };
  const functions = Object.values(interfaces).flatMap((each) => Object.values(each.functions));
  const passed = functions.flatMap(({ params, result }) => [...Object.values(params), ...(result ? [result] : [])]);
  [...types, ...passed].forEach(visit);
  return [...found.values()];
}

/** The named types that a package takes from others, by the name of their package. */
export function foreignTypes(wit: Wit, owner: WitPackage): Map<string, WitType[]> {
  const foreign = new Map<string, WitType[]>();
  for (const type of usedTypes(wit, owner)) {
    const from = wit.declarations.get(type)?.packageName ?? owner.name;
    if (from !== owner.name) foreign.set(from, [...(foreign.get(from) ?? []), type]);
  }
  return foreign;
}

/** The interfaces of a package that a plugin calls, as against those that it provides. */
export const importedInterfaces = ({ interfaces, world }: WitPackage) =>
  Object.entries(interfaces).filter(([name]) => !world || !Object.hasOwn(world.exports, name));
