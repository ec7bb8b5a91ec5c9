import { html } from 'lit';
import type { Arrangement } from '#authoring/game/arrange.ts';
import { ask } from '#components/base/dialog.ts';
import { failure } from '#pipeline/problem-error.ts';
import { withDependencies } from '#pipeline/resolve/graph.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import type { GameWish } from '#schemas/game-wish.ts';
import { messages, say } from '#schemas/message.ts';
import { lobbyFormMembers } from '#workshop-client/forms.ts';
import type { Lobby } from '#workshop-client/views.ts';
import { pinSources, type PinSource } from '#workshop-client/words.ts';
import type { ModHost } from '../../mod-manager/mod-element.ts';
import { hrefOf } from '../../shell/router.ts';
import { requireAccount } from '../account/sign-in.ts';
import { askToSend } from '../call-form.ts';
import { offersFor } from '../catalogue.ts';
import { copyBox, publicLink } from '../links.ts';
import { workshop } from '../workshop-service.ts';

const text = messages('workshop.sharing', {
  /** Title of a dialog. */
  heading: 'Share this game',
  /** Explains that dialog. {server} is an address. */
  about:
    'Whoever has the link gets this setup and these exact packages, for {days, plural, one {# day} other {# days}}. A private package is uploaded to {server} for them alone, and never enters the catalogue.',
  /** Main button of that dialog. */
  create: 'Create the link',
  /** Title of a dialog, and the name of its text box. */
  link: 'The link to this game',
  /** Link in that dialog. */
  open: 'Open it',
  /** Why a game cannot be shared. {ids} is a list of package ids. */
  unpackedMismatch:
    'A game with unpacked content cannot be shared, since that has no fixed hash: {ids}. Stop watching its folder, and install it as a package.',
});

export const lobbyLink = ({ id }: Pick<Lobby, 'id'>) => publicLink(['lobby', id], '/client/');

function showLink(host: ModHost, lobby: Lobby): Promise<boolean> {
  const body = () =>
    html`<div class="stack">
      ${copyBox(host, host.t(text.link), lobbyLink(lobby))}
      <a href=${hrefOf(['workshop', 'lobby', lobby.id])}>${host.t(text.open)}</a>
    </div>`;
  return ask(host, { heading: text.link, body, width: '36rem' });
}

/** Shares a setup with the pins of all that it uses and of what those need (MOD-160, MOD-870). */
export async function shareGame(host: ModHost, wish: GameWish, { used }: Arrangement, title: string): Promise<void> {
  const { inUse } = await host.library.view();
  const needed = withDependencies(
    used.map((item) => item.package),
    inUse,
  );
  const records = inUse.filter(({ manifest }) => needed.has(manifest.id));
  const ids = records.filter(({ source }) => source.kind === 'developer').map(({ manifest }) => manifest.id);
  if (ids.length > 0) throw failure('MOD-145', say(text.unpackedMismatch, { ids }));
  if (!(await requireAccount(host))) return;

  const [service, offers] = await Promise.all([workshop.call('service', {}), offersFor([...needed])]);
  const sourceOf = ({ source, packageHash }: PackageRecord): PinSource =>
    source.kind === 'builtIn'
      ? 'builtIn'
      : offers.some((each) => each.packageHash === packageHash)
        ? 'catalogue'
        : 'private';
  const line = (record: PackageRecord) =>
    html`<li class="row">
      <span class="grow"><bdi>${record.manifest.name}</bdi> ${record.manifest.version}</span>
      <span class="badge">${host.t(pinSources.terms[sourceOf(record)].label)}</span>
    </li>`;
  await askToSend(host, {
    heading: text.heading,
    about: say(text.about, { days: service.lobbyDays, server: workshop.server }),
    confirm: text.create,
    members: { title: lobbyFormMembers.title },
    initial: { title },
    more: html`<ul class="plain stack">
      ${records.map(line)}
    </ul>`,
    async send(values) {
      const pins = records.map(({ manifest: { id, version }, packageHash, simHash }) => {
        return { id, version, packageHash, simHash };
      });
      const unpublished = records.filter((record) => sourceOf(record) === 'private');
      const packages = await Promise.all(unpublished.map(({ packageHash }) => host.library.exportFile(packageHash)));
      void showLink(host, await workshop.call('createLobby', { ...values, wish, pins, packages }));
    },
  });
}
