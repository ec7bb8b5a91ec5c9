import type { PackageRecord } from '../store/record.ts';
import { supplyOf, type Wanted } from './pins.ts';
import type { LibraryView } from './view.ts';

/** How what a joiner has compares with one of a lobby's pins. Only `same` lets the game start (MOD-160). */
export type Agreement = 'same' | 'missing' | 'otherVersion' | 'otherContent' | 'otherBuiltIn' | 'unpacked';

export interface PinCheck<Pin> {
  readonly pin: Pin;
  readonly agreement: Agreement;
  /** The package that meets the pin, or else the one that comes nearest. */
  readonly record?: PackageRecord;
}

/** A package that differs only in its presentation agrees. One in developer mode never does (MOD-145). */
export function checkPin<Pin extends Wanted>(view: LibraryView, pin: Pin): PinCheck<Pin> {
  const hasId = ({ manifest }: PackageRecord) => manifest.id === pin.id;
  const unpacked = view.developed.find(hasId);
  if (unpacked) return { pin, agreement: 'unpacked', record: unpacked };
  const { record, twin } = supplyOf(view, pin, false);
  if (record) return { pin, agreement: 'same', record };
  if (view.builtIns.some(hasId)) return { pin, agreement: 'otherBuiltIn', record: view.builtIns.find(hasId) };
  if (twin) return { pin, agreement: 'otherContent', record: twin };
  const other = view.versions.get(pin.id)?.find(({ fault }) => !fault);
  return { pin, agreement: other ? 'otherVersion' : 'missing', record: other };
}

/** Whether fetching the pinned package would settle it. */
export const isFetchable = ({ agreement }: PinCheck<unknown>): boolean =>
  agreement === 'missing' || agreement === 'otherVersion' || agreement === 'otherContent';

/** The sim hash of a package with no content that can change a game. */
const emptySimHash = 'e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855';

/** Such a package is offered to a joiner, and never required (MOD-150). */
export const isPresentationOnly = ({ simHash }: Wanted): boolean => simHash === emptySimHash;
