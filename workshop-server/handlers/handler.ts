import type { AccessOf, FilesOf, InputOf, OutputOf, RouteName } from '#workshop-client/routes.ts';
import type { Caller } from '../credentials.ts';
import type { Workshop } from '../workshop.ts';

/** A request whose caller has the access that its route asks for, and whose input fits the route's description. */
export interface Call<Name extends RouteName> {
  readonly shop: Workshop;
  readonly input: InputOf<Name>;
  readonly caller: AccessOf<Name> extends 'anyone' ? Caller | undefined : Caller;
  /** Where it comes from, for rate limits. */
  readonly network: string;
  /** The paths of its files, which lie in `folder` until it is answered. */
  readonly files: FilesOf<Name, string>;
  readonly folder: string;
}

export interface StoredFile {
  readonly key: string;
  readonly size: number;
  readonly name: string;
  readonly type: string;
  readonly caching: string;
}

/** A route that has nothing to say may return nothing. */
type Answer<Output> = Output extends Blob ? StoredFile : keyof Output extends never ? void : Output;

export type Handlers = {
  readonly [Name in RouteName]: (call: Call<Name>) => Promise<Answer<OutputOf<Name>>>;
};
