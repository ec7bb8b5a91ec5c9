import type { Remote } from 'comlink';
import { html, nothing } from 'lit';
import { patch } from '#authoring/project/delta.ts';
import { messages, type Message } from '#schemas/message.ts';
import { Refusal } from '#schemas/problem.ts';
import type { MapItemView } from './map-item-view.ts';
import { isAbort, MapService } from './map-service.ts';
import type { JobName, JobOptions, MapWorker } from './map.worker.ts';

const text = messages('mapJobs', {
  /** Button beside the progress of a long command. */
  cancel: 'Cancel',
  /** A notice, after a command that found nothing to do. */
  unchanged: 'Nothing needed changing.',
});

/** Runs a map's long commands in a worker, with their progress and a way to cancel them. */
export class MapJobs {
  readonly #service = new MapService();
  #labels: Message[] = [];

  constructor(private readonly host: MapItemView) {
    host.addController({ hostDisconnected: () => this.#service.stop() });
  }

  /** Undefined when the user cancelled. */
  async run<Result>(label: Message, work: (worker: Remote<MapWorker>) => Promise<Result>): Promise<Result | undefined> {
    this.#labels.push(label);
    this.host.requestUpdate();
    try {
      return await this.#service.call(work, this.host.canvas);
    } catch (thrown) {
      if (isAbort(thrown)) return undefined;
      throw thrown;
    } finally {
      this.#labels.shift();
      this.host.requestUpdate();
    }
  }

  /** One undo step, on the selection if there is one. Should the map change meanwhile, the work is done again. */
  async edit(label: Message, name: JobName, options?: Pick<JobOptions, 'symmetry' | 'kept'>): Promise<void> {
    const { host } = this;
    const { canvas } = host;
    if (!canvas || !host.isConnected) return;
    const [area, seed] = [host.desk.selectionOn(canvas)?.toArea(), Math.floor(Math.random() * 2 ** 32)];
    const result = await this.run(label, (worker) => worker.run(name, { ...options, area, seed }));
    if (!result) return;
    if (host.canvas !== canvas) return this.edit(label, name, options);
    if (result.refusal) host.commit(label, new Refusal(result.refusal.rule, result.refusal.message));
    else if (result.delta) host.commit(label, { map: patch(canvas.map, result.delta), losses: result.losses! });
    else host.notify({ kind: 'info', message: text.unchanged });
  }

  render() {
    const { t } = this.host;
    const [label] = this.#labels;
    if (!label) return nothing;
    return html`<progress aria-label=${t(label)} title=${t(label)}></progress>
      <button @click=${() => this.#service.stop()}>${t(text.cancel)}</button>`;
  }
}
