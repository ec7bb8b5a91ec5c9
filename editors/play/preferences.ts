import { vocabulary, type NameOf, isNameOf } from '#schemas/vocabulary.ts';

export const paces = vocabulary('pace', 'TM-400', {
  normal: ['Normal speed', 'Each march and fight of a Cascade is shown.'],
  fast: ['Fast', 'A Cascade is shown three times as fast.'],
  instant: ['No playback', 'Only the outcome of a Cascade is shown.'],
});
export type Pace = NameOf<typeof paces>;

/** How this browser's player likes games shown. */
export const preferences = {
  get pace(): Pace {
    const stored = localStorage.getItem('elc.pace');
    if (isNameOf(paces, stored)) return stored;
    return matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'normal';
  },
  set pace(pace: Pace) {
    localStorage.setItem('elc.pace', pace);
  },
  get isMuted(): boolean {
    return localStorage.getItem('elc.muted') === 'true';
  },
  set isMuted(isMuted: boolean) {
    localStorage.setItem('elc.muted', String(isMuted));
  },
};
