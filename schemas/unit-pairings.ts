// What must go together in one unit. The engine's checks and the published JSON Schema both read these tables.
import { restrictiveFlags, type Domain } from './unit-vocabulary.ts';
import type { MovementClass } from './world-vocabulary.ts';

/** The movement classes that go with each domain (US-130). */
export const movementClassesOf: Readonly<Record<Domain, readonly MovementClass[]>> = {
  land: ['foot', 'tracked', 'wheeled'],
  sea: ['naval'],
  air: ['air'],
};

/** Each flag that has a parameter, and that parameter (US-390). */
export const flagParameters = [
  ['construct', 'buildables'],
  ['intercept', 'interceptZone'],
  ['supply', 'supplyRadius'],
  ['administer', 'integrationRate'],
  ['bombard', 'bombardRange'],
  ['paradrop', 'dropRange'],
] as const;

/** The flags that only one domain may have (US-510). */
export const flagDomains = [
  ['capture', 'land'],
  ['garrison', 'land'],
  ['amphibious', 'land'],
  ['paradrop', 'land'],
  ['submerged', 'sea'],
] as const;

/** The flags that need some number to be at least 1 (US-510). */
export const flagMinimums = [
  ['bombard', 'strikeRun'],
  ['intercept', 'atkAir'],
] as const;

/** The flags that never go with `capture` (US-510). */
export const flagsAgainstCapture = ['bombard', ...restrictiveFlags] as const;
