import { Store } from '../store/store.ts';
import { servedBuiltIns } from './built-ins.ts';
import { packageShelf } from './reader.ts';
import { BrowserStateKeeper } from './state-keeper.ts';

const undoDepth = 20;

/** This browser's store, for a worker that changes it. */
export const browserStore = (): Store => new Store(new BrowserStateKeeper(), packageShelf, servedBuiltIns, undoDepth);
