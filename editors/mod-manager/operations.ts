import { html, nothing } from 'lit';
import { ask } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import { lazyElement, type LoadElement } from '#components/base/lazy-element.ts';
import { uninstall, withArrangement, type Refused } from '#pipeline/library/arrange.ts';
import type { Outcome } from '#pipeline/library/manager.ts';
import type { Operation } from '#pipeline/library/operations.ts';
import type { Impasse } from '#pipeline/resolve/explain.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { ModHost } from './mod-element.ts';
import { nameOf } from './wording.ts';

const text = messages('mods.operations', {
  /** Button of a notice. */
  undo: 'Undo',
  /** Part of a notice: what happened to one package. */
  change:
    '{kind, select, enabled {{name} is enabled} disabled {{name} is disabled} other {{name} goes from {from} to {to}}}',
  /** Part of a notice: the end of a list that is cut short. */
  more: '{count, plural, one {# more package changes} other {# more packages change}}',
  /** A notice. {changes} is a list of what happened to packages. */
  changed: '{changes}.',
  /** A notice. {done} is a whole sentence, and {changes} is a list of what else happened. */
  also: '{done} Also, {changes}.',
  /** Title of a dialog. */
  cannotEnable: '{name} cannot be enabled',
  /** Heading of a list of dependencies that are not installed. */
  missing: 'Install these first',
  /** Button under that list. */
  find: 'Find in the workshop',
  /** One entry of that list. */
  need: '{id} {range}, for {by}',
  /** Title of a dialog. */
  inUse: 'Other packages need this',
  /** Explains that dialog, above a list of packages. */
  willDisable: 'Uninstalling it also disables:',
  /** Main button of that dialog. */
  uninstall: 'Uninstall',
  /** A notice. */
  uninstalled: '{count, plural, one {Uninstalled {name}.} other {Uninstalled # packages.}}',
});

const mostNamed = 4;
const loadGraph: LoadElement = async () => (await import('./impasse-graph.ts')).ImpasseGraph;

export const renderImpasse = (host: ModHost, { message, facts }: Impasse) =>
  html`<p>${host.t(message)}</p>
    ${facts.some(({ kind }) => kind !== 'wish') ? lazyElement(loadGraph, { facts }) : nothing}`;

export function renderRefusal(host: ModHost, refused: Refused) {
  const needs = refused.missing.map((need) => html`<li>${host.t(text.need, { ...need })}</li>`);
  async function find({ currentTarget }: Event): Promise<void> {
    const dialog = (currentTarget as Element).closest('elc-dialog');
    const { obtain } = await import('../workshop/getting.ts');
    const lacks = [...new Set(refused.missing.map(({ id }) => id))];
    if (await obtain(host, { id: refused.id }, lacks)) dialog?.dispatchEvent(new Event('elc-dismiss'));
  }
  return html`<div class="stack">
    ${renderImpasse(host, refused)}
    ${
      needs.length > 0
        ? html`<h3>${host.t(text.missing)}</h3>
            <ul>
              ${needs}
            </ul>
            <p><button class="primary" @click=${find}>${host.t(text.find)}</button></p>`
        : nothing
    }
  </div>`;
}

/** Tells what an operation did, with a way to take it back. `evident` are the ids whose change the user asked for. */
export function announce(host: ModHost, outcome: Outcome, evident: readonly string[], done?: Message): void {
  const others = outcome.changes.filter(({ id, from, to }) => !evident.includes(id) || (from && to));
  const changes = others
    .slice(0, mostNamed)
    .map(({ name, from = '', to = '' }) =>
      say(text.change, { kind: !from ? 'enabled' : !to ? 'disabled' : 'switched', name, from, to }),
    );
  if (others.length > mostNamed) changes.push(say(text.more, { count: others.length - mostNamed }));
  const message =
    changes.length === 0 ? done : done ? say(text.also, { done, changes }) : say(text.changed, { changes });
  const action =
    outcome.step === undefined
      ? undefined
      : { label: text.undo, run: () => host.library.change((api) => api.travel('undo', outcome.step)) };
  if (message) host.notify({ kind: 'success', message, action });
}

/** Applies an operation, explains a refusal, and tells of whatever else changed with it. */
export async function perform(host: ModHost, operation: Operation): Promise<void> {
  const outcome = await host.library.apply(operation);
  const [refused] = outcome.refused;
  if (refused) {
    const heading = say(text.cannotEnable, { name: nameOf(await host.library.view(), refused.id) });
    await ask(host, { heading, width: '44rem', body: () => renderRefusal(host, refused) });
  } else if (operation.kind === 'enable') announce(host, outcome, [operation.id]);
  else if (operation.kind === 'disable') announce(host, outcome, operation.ids);
}

/** Lists first what else would stop working. */
export async function uninstallRecords(host: ModHost, records: readonly PackageRecord[]): Promise<void> {
  const view = await host.library.view();
  const hashes = records.map(({ packageHash }) => packageHash);
  const ids = [...new Set(records.map(({ manifest }) => manifest.id))];
  const left = new Set(withArrangement(view, uninstall(view, hashes)).enabled.map(({ manifest }) => manifest.id));
  const hurt = view.enabled.filter(({ manifest: { id } }) => !left.has(id) && !ids.includes(id));
  const body = () =>
    html`<p>${host.t(text.willDisable)}</p>
      <ul>
        ${hurt.map(({ manifest }) => html`<li><bdi>${manifest.name}</bdi></li>`)}
      </ul>`;
  if (hurt.length > 0 && !(await ask(host, { heading: text.inUse, confirm: text.uninstall, body }))) return;
  const outcome = await host.library.apply({ kind: 'uninstall', hashes });
  announce(host, outcome, ids, say(text.uninstalled, { count: ids.length, name: records[0]?.manifest.name ?? '' }));
}

export async function exportRecord(host: ModHost, { packageHash }: PackageRecord): Promise<void> {
  const file = await host.library.exportFile(packageHash);
  download(file.name, file);
}
