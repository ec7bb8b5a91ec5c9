import { html, nothing } from 'lit';
import { ask } from '#components/base/dialog.ts';
import type { Request } from '#pipeline/library/arrange.ts';
import type { InstallOptions } from '#pipeline/library/manager.ts';
import type { Wanted } from '#pipeline/library/pins.ts';
import type { LibraryView } from '#pipeline/library/view.ts';
import { messages, say } from '#schemas/message.ts';
import { install } from '../mod-manager/installing.ts';
import type { ModHost } from '../mod-manager/mod-element.ts';
import { perform, renderImpasse } from '../mod-manager/operations.ts';
import { obtainable } from '../mod-manager/updating.ts';
import { nameOf, sizeText } from '../mod-manager/wording.ts';
import { closureFor, offersFor, pinnedVersions, type Offer } from './catalogue.ts';
import { workshop } from './workshop-service.ts';

const text = messages('workshop.getting', {
  /** Title of a dialog. */
  heading: 'Install {name}',
  /** Over the list in that dialog. {size} is such as "2 MB". */
  about: '{count, plural, one {This package is} other {These # packages are}} downloaded, {size} in all.',
  /** Main button of that dialog. */
  install: '{count, plural, one {Install} other {Install all #}}',
  /** Marks a package in that list that comes along because another needs it. */
  needed: 'Dependency',
  /** Marks a package in that list that holds code. */
  plugins: '{count, plural, one {# sandboxed plugin} other {# sandboxed plugins}}',
  /** Marks a package in that list of which another version is in use. */
  replaces: 'In place of {version}',
  /** Title of a dialog. */
  cannot: '{name} cannot be installed',
  /** A notice. {ids} is a list of package ids with their versions, and {server} an address. */
  notThere: 'The workshop at {server} does not have the exact content of {ids}.',
});

/** Installs releases as one undo step, and has the workshop count them. Tells whether all are now there. */
export async function installOffers(host: ModHost, offers: readonly Offer[], options?: InstallOptions) {
  const outcome = await install(host, offers.map(obtainable), { together: true, ...options });
  if (!outcome?.verdicts.every(({ record }) => record)) return false;
  await Promise.allSettled(
    offers.map(({ manifest: { id, version } }) => workshop.call('recordDownload', { id, version })),
  );
  return true;
}

function renderClosure({ t }: ModHost, view: LibraryView, id: string, closure: readonly Offer[]) {
  const size = sizeText(closure.reduce((sum, each) => sum + each.size, 0));
  const line = ({ manifest, size, facts }: Offer) => {
    const version = view.enabled.find((record) => record.manifest.id === manifest.id)?.manifest.version;
    const count = facts.plugins.length;
    const marks = [
      manifest.id !== id && text.needed,
      version !== undefined && say(text.replaces, { version }),
      count > 0 && say(text.plugins, { count }),
    ];
    return html`<li class="row wrap">
      <span class="lead">
        <strong><bdi>${manifest.name}</bdi></strong> ${manifest.version}<br />
        <span class="muted">${manifest.id} · ${manifest.license} · ${t(sizeText(size))}</span>
      </span>
      ${marks.map((mark) => (mark ? html`<span class="badge">${t(mark)}</span>` : nothing))}
    </li>`;
  };
  return html`<p>${t(text.about, { count: closure.length, size })}</p>
    <ul class="plain rows">
      ${closure.map(line)}
    </ul>`;
}

/**
 * Installs and enables a package with all that it needs, after one confirmation (MOD-860). `wanted` names a published
 * version or, with none, an installed package that lacks the packages in `lacks`. Tells whether it is now installed.
 */
export async function obtain(
  host: ModHost,
  wanted: { readonly id: string; readonly version?: string },
  lacks: readonly string[] = [wanted.id],
): Promise<boolean> {
  const { id, version } = wanted;
  const [view, offers, pinned] = await Promise.all([host.library.view(), offersFor(lacks), pinnedVersions()]);
  const release = offers.find(({ manifest }) => manifest.id === id && manifest.version === version);
  if (version && !release) {
    host.notify({
      kind: 'warning',
      message: say(text.notThere, { server: workshop.server, ids: [`${id} ${version}`] }),
    });
    return false;
  }
  const request: Request = { id, packageHash: release?.packageHash };
  const name = release?.manifest.name ?? nameOf(view, id);
  const closure = closureFor(view, request, offers, pinned);
  if ('facts' in closure) {
    const body = () => html`<div class="stack">${renderImpasse(host, closure)}</div>`;
    return ask(host, { heading: say(text.cannot, { name }), width: '44rem', body });
  }
  if (closure.length > 0) {
    const isConfirmed = await ask(host, {
      heading: say(text.heading, { name }),
      confirm: say(text.install, { count: closure.length }),
      width: '36rem',
      body: () => renderClosure(host, view, id, closure),
    });
    if (!isConfirmed || !(await installOffers(host, closure))) return false;
  }
  const { enabled } = await host.library.view();
  const isInUse = enabled.some((each) =>
    release ? each.packageHash === release.packageHash : each.manifest.id === id,
  );
  if (!isInUse) await perform(host, { kind: 'enable', ...request });
  return true;
}

/** Fetches the exact packages that a save or a profile names, as far as the workshop has them. */
export async function obtainPins(host: ModHost, pins: readonly Wanted[]): Promise<void> {
  const offers = await offersFor(pins.map(({ id }) => id));
  const offerFor = (pin: Wanted) =>
    offers.find(({ packageHash }) => packageHash === pin.packageHash) ??
    offers.find(({ manifest, simHash }) => manifest.id === pin.id && simHash === pin.simHash);
  const found = pins.flatMap((pin) => offerFor(pin) ?? []);
  if (found.length > 0) await installOffers(host, found, { quietly: true });
  const ids = pins.filter((pin) => !offerFor(pin)).map(({ id, version }) => `${id} ${version}`);
  if (ids.length > 0) host.notify({ kind: 'warning', message: say(text.notThere, { server: workshop.server, ids }) });
}

/** Installs a version and subscribes to its item. With `isPinned` it stays on that version (MOD-840). */
export async function subscribe(host: ModHost, id: string, version: string, isPinned: boolean): Promise<void> {
  if (!(await obtain(host, { id, version }))) return;
  await workshop.call('subscribe', { id, pinned: isPinned ? version : null });
}
