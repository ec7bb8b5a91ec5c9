import { expose } from 'comlink';
import '../../problem-transfer.ts';
import { assetWork } from './asset-work.ts';

expose(assetWork);
