import type { Command } from 'commander';

/** A file in `commands/`. It is given its own, already named command to describe. */
interface CommandModule {
  readonly define: (command: Command) => void;
}

/** In the order of `elc --help`. A run loads only the command that it names; the help loads them all. */
export const commands: Readonly<Record<string, () => Promise<CommandModule>>> = {
  serve: () => import('./commands/serve.ts'),
  new: () => import('./commands/new.ts'),
  validate: () => import('./commands/validate.ts'),
  pack: () => import('./commands/pack.ts'),
  unpack: () => import('./commands/unpack.ts'),
  bundle: () => import('./commands/bundle.ts'),
  hash: () => import('./commands/hash.ts'),
};
