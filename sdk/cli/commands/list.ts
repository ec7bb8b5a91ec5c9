import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { audit } from '#pipeline/library/upkeep.ts';
import { faultOf, type LibraryView } from '#pipeline/library/view.ts';
import { distPath } from '#pipeline/node/dist.ts';
import { folderStore, packagesFolder } from '#pipeline/node/folder-store.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { archiveFile } from '#pipeline/store/shelf.ts';
import { messages } from '#schemas/message.ts';
import { dataOption, jsonOption } from '../options.ts';
import { format, print, printJson, printTable } from '../output.ts';

const text = messages('cli.list', {
  /** Help for the command. */
  about: 'list the built-in and installed packages, hashing again any whose file has changed',
  /** The first line. */
  place: 'The store is {folder}',
  /** The state of one package. */
  status:
    '{status, select, builtIn {built in} enabled {enabled} disabled {not enabled} missing {missing} damaged {damaged} other {unusable}}',
});

function describe(record: PackageRecord, view: LibraryView, data: string) {
  const {
    manifest: { id, version, name },
    packageHash,
    simHash,
    source,
    installedAt,
  } = record;
  const isBuiltIn = view.builtIns.includes(record);
  const isEnabled = view.enabled.includes(record);
  const reason = faultOf(record) ?? (isEnabled ? view.obstacles.get(id) : undefined);
  const status = isBuiltIn ? 'builtIn' : (record.fault ?? (reason ? 'unusable' : isEnabled ? 'enabled' : 'disabled'));
  const file = join(isBuiltIn ? distPath('content') : packagesFolder(data), archiveFile(packageHash));
  return {
    id,
    version,
    name,
    status,
    reason: reason && format(reason),
    packageHash,
    simHash,
    source,
    installedAt,
    file,
  };
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(async ({ data, json }: { data: string; json?: boolean }) => {
      const store = folderStore(data);
      if (existsSync(data)) await audit(store);
      const view = await store.view();
      const packages = [...view.versions.keys()]
        .sort()
        .flatMap((id) => view.versions.get(id)!.map((each) => describe(each, view, data)));
      if (json) return printJson({ store: packagesFolder(data), packages });
      print(text.place, { folder: packagesFolder(data) });
      printTable(
        packages.map(({ id, version, status, packageHash, name, reason }) => [
          id,
          version,
          format(text.status, { status }),
          packageHash.slice(0, 12),
          name,
          reason ?? '',
        ]),
      );
    });
}
