import { expose } from 'comlink';
import { aiWorkerApi } from './worker-api.ts';

expose(aiWorkerApi());
