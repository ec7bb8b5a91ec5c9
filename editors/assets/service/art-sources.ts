import { manifestOf } from '#authoring/project/project.ts';
import type { Session } from '#authoring/project/session.ts';
import type { Art, ArtScope } from '#components/art/art-service.ts';
import { ArtRules, type ArtLayer } from '#engine/art/art-rules.ts';
import { canHoldArt } from '#pipeline/assets/plan.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { own } from '#schemas/json.ts';
import { itemsOf } from '#schemas/manifest.ts';
import type { LoadedPack } from './loaded-bundle.ts';
import { loadPacks, pruneBundles } from './package-bundles.ts';
import { ProjectArt } from './project-art.ts';
import { SoundPlayer } from './sound-player.ts';

/** Tells how far the art of a package or of the open project has come. Undefined means that it is done. */
export type ReportProgress = (owner: unknown, name: string, share: number | undefined) => void;

interface Supply {
  readonly id: string;
  readonly tier: 'global' | 'builtIn';
  readonly packs: readonly LoadedPack[];
}

type Layer = LoadedPack & Pick<ArtLayer, 'tier' | 'package'>;

/** All who watch one scope share one `Art`. */
interface Watch {
  readonly scope: ArtScope;
  readonly session: Session | undefined;
  readonly listeners: Set<(art: Art) => void>;
  shown?: { readonly packs: readonly LoadedPack[]; readonly art: Art };
}

/** Gathers the packs of the open project, the enabled packages and the built-ins, in that order (MOD-100, MOD-400). */
export class ArtSources {
  readonly #player = new SoundPlayer();
  readonly #watches = new Set<Watch>();
  readonly #projects = new WeakMap<Session, ProjectArt>();
  /** By package hash. Undefined while they load. */
  readonly #packs = new Map<string, readonly LoadedPack[] | undefined>();
  #records: { enabled: readonly PackageRecord[]; all: readonly PackageRecord[] } | undefined;

  constructor(
    private readonly library: PackageLibrary,
    private readonly report: ReportProgress,
  ) {
    library.subscribe(() => void this.#readLibrary());
    void this.#readLibrary();
  }

  watch(scope: ArtScope, session: Session | undefined, listener: (art: Art) => void): () => void {
    const name = JSON.stringify(scope);
    const known = [...this.#watches].find((each) => each.session === session && JSON.stringify(each.scope) === name);
    const watch = known ?? { scope, session, listeners: new Set() };
    watch.listeners.add(listener);
    this.#watches.add(watch);
    if (watch.shown) listener(watch.shown.art);
    else this.#update(watch);
    return () => {
      watch.listeners.delete(listener);
      if (watch.listeners.size > 0) return;
      this.#watches.delete(watch);
      const isWatched = [...this.#watches].some((each) => each.session === session);
      if (session && !isWatched) this.#projects.get(session)?.setFollowing(false);
    };
  }

  async #readLibrary(): Promise<void> {
    const [enabled, all] = await Promise.all([this.library.enabled(), this.library.list()]);
    this.#records = { enabled, all };
    const whole = new Set(all.filter(({ fault }) => !fault).map(({ packageHash }) => packageHash));
    for (const hash of this.#packs.keys()) if (!whole.has(hash)) this.#packs.delete(hash);
    // Bundling starts at install, whether or not anything shows the art yet.
    for (const record of enabled) this.#supplyOf(record);
    this.#updateAll();
    await pruneBundles(all);
  }

  /** Has no packs until its bundle is ready, so one that is still being built holds nothing up. */
  #supplyOf(record: PackageRecord): Supply {
    const { packageHash, manifest, source, fault } = record;
    if (!this.#packs.has(packageHash) && !fault) {
      const mayHaveArt = itemsOf(manifest).some(canHoldArt);
      this.#packs.set(packageHash, mayHaveArt ? undefined : []);
      if (mayHaveArt) void this.#load(record);
    }
    return {
      id: manifest.id,
      tier: source.kind === 'builtIn' ? 'builtIn' : 'global',
      packs: this.#packs.get(packageHash) ?? [],
    };
  }

  async #load(record: PackageRecord): Promise<void> {
    let packs: readonly LoadedPack[] = [];
    try {
      packs = await loadPacks(record, this.library, (share) =>
        this.report(record.packageHash, record.manifest.name, share),
      );
    } finally {
      this.#packs.set(record.packageHash, packs);
      this.#updateAll();
    }
  }

  #supplyOfProject(session: Session): Supply {
    const { project, readOnly } = session;
    const reviewed =
      readOnly && this.#records?.all.find(({ packageHash }) => packageHash === project.origin?.packageHash);
    if (reviewed) return this.#supplyOf(reviewed);
    if (!this.#projects.has(session)) {
      const progress = (share: number | undefined) => this.report(session, manifestOf(session.project).name, share);
      this.#projects.set(session, new ProjectArt(session, { changed: () => this.#updateAll(), progress }));
    }
    const art = this.#projects.get(session)!;
    art.setFollowing(true);
    return { id: manifestOf(project).id, tier: 'global', packs: art.packs };
  }

  #updateAll(): void {
    for (const watch of [...this.#watches]) this.#update(watch);
  }

  #update(watch: Watch): void {
    if (!this.#records) return;
    const { enabled, all } = this.#records;
    const open = watch.session && this.#supplyOfProject(watch.session);
    const isLoading = ({ source, packageHash }: PackageRecord) =>
      source.kind === 'builtIn' && !this.#packs.get(packageHash);
    if (enabled.some(isLoading)) return;
    const others = enabled.filter(({ manifest }) => manifest.id !== open?.id).map((record) => this.#supplyOf(record));
    const supplies = [...(open ? [open] : []), ...others];
    const scoped = watch.scope.flatMap(({ package: id, key }) => {
      const disabled = all.find(({ manifest }) => manifest.id === id);
      const supply = supplies.find((each) => each.id === id) ?? (disabled && this.#supplyOf(disabled));
      return (supply?.packs ?? [])
        .filter(({ item }) => item === key)
        .map((pack) => ({ pack, id, tier: 'scoped' as const }));
    });
    const global = supplies.flatMap(({ id, tier, packs }) =>
      packs.filter((pack) => !pack.scoped).map((pack) => ({ pack, id, tier })),
    );
    const found = [...scoped, ...global].filter(
      (each, at, list) => list.findIndex(({ pack }) => pack === each.pack) === at,
    );
    const before = watch.shown?.packs;
    if (before?.length === found.length && found.every(({ pack }, index) => pack === before[index])) return;
    const art = this.#artOf(found.map(({ pack, id, tier }) => ({ ...pack, tier, package: id })));
    watch.shown = { packs: found.map(({ pack }) => pack), art };
    for (const listener of [...watch.listeners]) listener(art);
  }

  #artOf(layers: readonly Layer[]): Art {
    const rules = new ArtRules(layers);
    const frame = (key: string) => own(rules.supplierOf('images', key)?.images, key);
    return {
      rules,
      frame,
      picture: async (key, tint) => frame(key)?.picture(tint),
      play: async (key, signal) => {
        const sound = own(rules.supplierOf('sounds', key)?.sounds, key);
        if (sound) await this.#player.play(sound, signal);
      },
    };
  }
}
