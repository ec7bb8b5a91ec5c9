// Generated from host.wit. Do not edit.
import type { WitInterface, WitType } from '../model.ts';

export type Level = 'debug' | 'info' | 'warning' | 'error';
export const levelType: WitType = { kind: 'enum', names: ['debug', 'info', 'warning', 'error'] };

export interface LogApi {
  /** Adds a line to the log. The host keeps the first lines, and stops a plugin that floods it. */
  write(level: Level, message: string): void;
  /** Stops the plugin with a fault that shows the message. It does not return. */
  fail(message: string): void;
}
export const logInterface: WitInterface = {
  id: 'empire:host/log',
  version: '1.0.0',
  functions: { write: { params: { level: levelType, message: 'string' } }, fail: { params: { message: 'string' } } },
};

export interface RandomApi {
  /** The next `count` draws, each of 32 uniform bits. */
  draw(count: number): Uint32Array;
}
export const randomInterface: WitInterface = {
  id: 'empire:host/random',
  version: '1.0.0',
  functions: { draw: { params: { count: 'u32' }, result: { kind: 'list', item: 'u32' } } },
};

export interface FuelApi {
  /** The fuel that this call has left. */
  remaining(): bigint;
}
export const fuelInterface: WitInterface = {
  id: 'empire:host/fuel',
  version: '1.0.0',
  functions: { remaining: { params: {}, result: 'u64' } },
};
