import { serveInWorker } from '../../node/worker.ts';
import { aiWorkerApi } from './worker-api.ts';

serveInWorker(aiWorkerApi());
