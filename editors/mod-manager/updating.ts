import { html, nothing } from 'lit';
import { ask } from '#components/base/dialog.ts';
import '#components/problems/problem-list.ts';
import { findUpdates, updatable, type Release, type UpdatePlan } from '#pipeline/library/updates.ts';
import type { LibraryView } from '#pipeline/library/view.ts';
import { messages, say } from '#schemas/message.ts';
import { install, type Obtainable } from './installing.ts';
import type { ModHost } from './mod-element.ts';
import { renderImpasse } from './operations.ts';
import { transfers } from './transfers.ts';

const text = messages('mods.updating', {
  /** Shown with a progress bar. */
  checking: 'Checking for updates',
  /** A notice. */
  noSources:
    'Updates come only from where a package was installed from, and none came from an address. To update one, install its newer file.',
  /** A notice. */
  upToDate: '{count, plural, one {{name} is up to date.} other {All # packages with an address are up to date.}}',
  /** Title of a dialog. */
  heading: 'Updates',
  /** One entry of the list of updates. */
  update: '{name}: {from} to {to}',
  /** Heading above the reason that an update is not offered. */
  heldBack: '{name} {version} is held back',
  /** Heading above the reason that a package could not be checked. */
  failed: '{name} could not be checked',
  /** Main button of that dialog, and the label of its undo step. */
  apply: '{count, plural, one {Update} other {Update all}}',
});

export const obtainable = ({ file, source, packageHash: expectedHash }: Release): Obtainable =>
  file ? { file, source, expectedHash } : { url: source.url, source, expectedHash };

function renderPlan(host: ModHost, view: LibraryView, { updates, heldBack, failures }: UpdatePlan) {
  const line = ({ manifest: { id, name, version: to } }: Release) =>
    html`<li>${host.t(text.update, { name, from: view.versions.get(id)?.[0]?.manifest.version ?? '–', to })}</li>`;
  return html`<div class="stack">
    ${
      updates.length > 0
        ? html`<ul>
            ${updates.map(line)}
          </ul>`
        : nothing
    }
    ${heldBack.map((held) => {
      const { name, version } = held.release.manifest;
      return html`<h3>${host.t(text.heldBack, { name, version })}</h3>
        ${renderImpasse(host, held)}`;
    })}
    ${failures.map(
      ({ record, problems }) =>
        html`<h3>${host.t(text.failed, { name: record.manifest.name })}</h3>
          <elc-problem-list .problems=${problems}></elc-problem-list>`,
    )}
  </div>`;
}

/** Looks for updates of one package or of all, and installs those that fit as one undo step, after one confirmation. */
export async function checkForUpdates(host: ModHost, id?: string): Promise<void> {
  const view = await host.library.view();
  const records = updatable(view).filter(({ manifest }) => id === undefined || manifest.id === id);
  if (!records[0]) return host.notify({ kind: 'info', message: text.noSources });
  const inWorkshop = async (server: string, item: string) =>
    (await import('../workshop/catalogue.ts')).updatesInWorkshop(view, server, item);
  const plan = await transfers.run(text.checking, ({ signal, update }) =>
    findUpdates(view, records, { openFile: (file) => host.library.openFile(file), inWorkshop, signal }, (share) =>
      update({ share }),
    ),
  );
  if (!plan) return;
  if (plan.updates.length + plan.heldBack.length + plan.failures.length === 0)
    return host.notify({
      kind: 'success',
      message: say(text.upToDate, { count: records.length, name: records[0].manifest.name }),
    });
  const label = say(text.apply, { count: plan.updates.length });
  const confirm = plan.updates.length > 0 ? label : undefined;
  if (await ask(host, { heading: text.heading, confirm, width: '44rem', body: () => renderPlan(host, view, plan) }))
    await install(host, plan.updates.map(obtainable), { together: true, label });
}
