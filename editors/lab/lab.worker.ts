import { expose } from 'comlink';
import { trialApi } from '#authoring/lab/trial.ts';
import '#pipeline/problem-transfer.ts';

expose(trialApi());
