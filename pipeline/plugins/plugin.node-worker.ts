import { serveInWorker } from '../node/worker.ts';
import { pluginWorkerApi } from './worker-api.ts';

serveInWorker(pluginWorkerApi);
