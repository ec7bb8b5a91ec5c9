import { expose } from 'comlink';
import { pluginWorkerApi } from './worker-api.ts';

expose(pluginWorkerApi);
