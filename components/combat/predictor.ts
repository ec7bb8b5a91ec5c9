import { createContext } from '@lit/context';
import type { predict } from '#engine/combat/predict.ts';

/** The engine's own predictor, in its worker. No element does combat arithmetic (MOD-340). */
export interface Predictor {
  predict(...fight: Parameters<typeof predict>): Promise<ReturnType<typeof predict>>;
}

export const predictorContext = createContext<Predictor>('elc-predictor');
