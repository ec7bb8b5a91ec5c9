import { css, html, nothing } from 'lit';
import { customElement, queryAll } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import '#components/base/panes.ts';
import { changeLabel, revealIn, type Form, type FormChange } from '#components/form/form.ts';
import '#components/terms/ebb-chart.ts';
import { layerParameters, termsLayer, termsOf, type FullTerms } from '#engine/presets/parameters.ts';
import { conform, defaultOf } from '#schemas/field-values.ts';
import type { Field } from '#schemas/fields.ts';
import { isWithin, valueAt } from '#schemas/json.ts';
import { messages } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { termsMembers, termsPresetField, trackParameters } from '#schemas/terms-preset.ts';
import { isShareTrack, tracks, type Track } from '#schemas/victory-vocabulary.ts';
import { ItemView } from '../project/item-view.ts';
import type { Place } from '../project/workbench.ts';
import './trial-panel.ts';

const text = messages('termsEditor', {
  /** Heading above the Horizon, Sealed Orders, Charters and Warrants. */
  general: 'The whole game',
  /** The number of a Track, as in T4. */
  number: 'T{number}',
});

/** A card for each way to win, beside a real map that the Terms are tried on. */
@customElement('elc-terms-editor')
export class TermsEditor extends ItemView {
  static override styles = css`
    .work {
      overflow: auto;
      padding: 12px 14px;
    }
    .work > h2 {
      margin-block: 14px 8px;
    }
    .tracks {
      gap: 6px;
    }
    .track {
      display: flex;
      flex-wrap: wrap;
      align-items: start;
      gap: 2px 16px;
      padding-block: 4px;
    }
    .track > .title {
      flex: 1 1 100%;
    }
    .track > p {
      flex: 1 1 100%;
    }
    .track.off {
      background: none;
    }
    .track label {
      min-block-size: var(--elc-control);
      font-weight: 650;
      cursor: pointer;
    }
    .track elc-form {
      --field-width: 5.5rem;
      flex: 3 1 24rem;
      margin-block-end: 8px;
    }
    .track p.warning,
    .track p.error {
      margin-block-start: 4px;
      font-size: 0.75rem;
    }
    elc-ebb-chart {
      flex: 1 1 16rem;
    }
    .title .number {
      inline-size: 1.8rem;
      text-align: start;
    }
  `;

  @queryAll('elc-form') private forms!: NodeListOf<Form>;

  override async reveal({ pointer }: Place): Promise<boolean> {
    const trackSwitch = this.shadowRoot?.getElementById(pointer);
    trackSwitch?.focus();
    return Boolean(trackSwitch) || revealIn(this.forms, pointer);
  }

  #renderForm(field: Field, pointer: string, only?: readonly string[]) {
    return html`<elc-form
      .field=${field}
      .only=${only}
      .value=${valueAt(this.draft, pointer)}
      .pointer=${pointer}
      .problems=${this.problemsIn(this.item.path)}
      .readOnly=${this.readOnly}
    ></elc-form>`;
  }

  /** A Track that is turned on states every parameter, so that it plays the same under any rule preset. */
  #switch(track: Track, isOn: boolean): void {
    const settings = Object.entries<Field>(trackParameters[track]).map(
      ([name, field]) => [name, defaultOf(field)] as const,
    );
    const changes = [{ pointer: `/tracks/${track}`, value: isOn ? Object.fromEntries(settings) : undefined }];
    this.applyFormChange(this.item.path, { label: changeLabel(tracks.terms[track]), changes });
  }

  #renderTrack(track: Track, terms: FullTerms) {
    const pointer = `/tracks/${track}`;
    const { label, help } = tracks.terms[track];
    const isOn = terms.tracks[track] !== undefined;
    const problems = this.problemsIn(this.item.path).filter((problem) => isWithin(problem.pointer, pointer));
    const { min, max } = termsMembers.H;
    const hasChart = isShareTrack(track) && isOn && !problems.some(isError) && terms.H >= min && terms.H <= max;
    const onChange = (event: Event) => this.#switch(track, (event.target as HTMLInputElement).checked);
    return html`<section class="card track ${isOn ? '' : 'off'}" aria-label=${this.t(label)}>
      <div class="title row">
        <span class="number muted">${this.t(text.number, { number: tracks.names.indexOf(track) + 1 })}</span>
        <label class="row">
          <input
            id=${pointer}
            type="checkbox"
            .checked=${live(isOn)}
            ?disabled=${this.readOnly || track === 'lastStanding'}
            @change=${onChange}
          />${this.t(label)}
        </label>
        <span class="grow muted">${this.t(help)}</span>
      </div>
      ${problems.filter((problem) => problem.pointer === pointer).map(({ severity, message }) => html`<p class=${severity}>${this.t(message)}</p>`)}
      ${isOn ? this.#renderForm(termsMembers.tracks.members[track], pointer) : nothing}
      ${hasChart ? html`<elc-ebb-chart .settings=${terms.tracks[track]} .horizon=${terms.H}></elc-ebb-chart>` : nothing}
    </section>`;
  }

  override render() {
    const { values } = layerParameters({ terms: termsLayer(conform(termsPresetField, this.draft)) });
    const terms = termsOf(values);
    return html`<elc-panes name="trial" side="end" size="400">
      <div
        class="work"
        @elc-change=${({ detail }: CustomEvent<FormChange>) => this.applyFormChange(this.item.path, detail)}
      >
        <section class="card">
          <h2>${this.t(text.general)}</h2>
          ${this.#renderForm(termsPresetField, '', ['H', 'SO', 'charterMode', 'warrantMode'])}
        </section>
        <h2>${this.t(termsMembers.tracks.label)}</h2>
        <div class="tracks stack">${tracks.names.map((track) => this.#renderTrack(track, terms))}</div>
      </div>
      <elc-trial-panel slot="side" .values=${values}></elc-trial-panel>
    </elc-panes>`;
  }
}
