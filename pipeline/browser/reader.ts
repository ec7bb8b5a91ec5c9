import { PackageReader } from '../store/reader.ts';
import { holdingOf } from '../store/store.ts';
import { servedBuiltIns } from './built-ins.ts';
import { opfsShelf } from './opfs-shelf.ts';
import { BrowserStateKeeper } from './state-keeper.ts';

export const packageShelf = opfsShelf('packages');

let reader: PackageReader | undefined;

/** Reads this browser's built-in and installed packages, from inside any worker. */
export const browserReader = (): PackageReader =>
  (reader ??= new PackageReader([servedBuiltIns, holdingOf(new BrowserStateKeeper(), packageShelf)]));
