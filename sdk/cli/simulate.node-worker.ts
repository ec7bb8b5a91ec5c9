import { trialApi } from '#authoring/lab/trial.ts';
import { serveInWorker } from '#pipeline/node/worker.ts';

serveInWorker(trialApi());
