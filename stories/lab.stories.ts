import '#components/charts/bar-chart.ts';
import '#components/charts/histogram.ts';
import '#editors/lab/lab-view.ts';
import { consume } from '@lit/context';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { action } from 'storybook/actions';
import { arrange } from '#authoring/game/arrange.ts';
import { stockWish, withoutHumans } from '#authoring/game/wish.ts';
import { labText } from '#authoring/lab/tables.ts';
import { LabRun } from '#editors/lab/lab-run.ts';
import { libraryContext } from '#editors/services.ts';
import { contentOf } from '#editors/setup/content.ts';
import { presentationOf } from '#editors/setup/launching.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { createFormatter } from '#pipeline/messages/formatter.ts';
import { ofItem } from './support.ts';

export default { title: 'Editors/Balance Lab' } satisfies Meta;

/** Plays a few games of the stock content. */
@customElement('story-run')
class StoryRun extends LitElement {
  @property({ attribute: false }) show!: (run: LabRun) => unknown;
  @consume({ context: libraryContext }) private library!: PackageLibrary;
  @state() private run?: LabRun;

  override firstUpdated(): void {
    void this.#open();
  }

  async #open(): Promise<void> {
    const wish = { ...withoutHumans(stockWish('1')), width: 48, height: 32 };
    const arrangement = await arrange(wish, contentOf(this.library));
    this.run = new LabRun(
      { matches: [arrangement.match], seed: '1', games: 4 },
      presentationOf(wish, arrangement, '', createFormatter()),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.run?.cancel();
  }

  override render() {
    return this.run ? this.show(this.run) : nothing;
  }
}

const ofRun = (show: StoryRun['show']): StoryObj => ({ render: () => Object.assign(new StoryRun(), { show }) });

export const Lab: StoryObj = {
  render: () => ofItem('unitSets', (item) => html`<elc-lab-view .item=${item}></elc-lab-view>`),
};
export const Findings = ofRun((run) => html`<elc-lab-findings .run=${run}></elc-lab-findings>`);
export const Charts = ofRun((run) => html`<elc-lab-charts .run=${run}></elc-lab-charts>`);
export const Ground = ofRun((run) => html`<elc-lab-ground .run=${run}></elc-lab-ground>`);
export const Games = ofRun((run) => html`<elc-lab-games .run=${run} @elc-replay=${action('replay')}></elc-lab-games>`);

const bars = [
  { label: 'North', value: 62, low: 52, high: 71, other: 50 },
  { label: 'South', value: 38, low: 29, high: 48, other: 50 },
];

export const BarChartInCard: StoryObj = {
  render: () => {
    const rows = bars.map(({ label, value }) => [label, String(value)]);
    return html`<elc-figure-card .table=${{ title: labText.winsTitle, headings: [labText.seat, labText.wins], rows }}>
      <elc-bar-chart label="Wins" most="100" reference="50" .bars=${bars}></elc-bar-chart>
    </elc-figure-card>`;
  },
};

export const Histogram: StoryObj = {
  render: () =>
    html`<elc-histogram
      label="Turns"
      .values=${[61, 74, 76, 80, 82, 83, 84, 91, 93, 110, 140]}
      .others=${[72, 88, 90, 94, 101, 103, 104, 118, 150]}
      .band=${{ low: 65, high: 130, label: 'Estimate' }}
    ></elc-histogram>`,
};
