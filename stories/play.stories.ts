import '#editors/play/doctrine-desk.ts';
import '#editors/play/game-briefing.ts';
import '#editors/play/game-encyclopedia.ts';
import '#editors/play/game-screen.ts';
import { consume, ContextProvider } from '@lit/context';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { action } from 'storybook/actions';
import { arrange } from '#authoring/game/arrange.ts';
import { planOf } from '#authoring/game/match.ts';
import { stockWish, withoutHumans } from '#authoring/game/wish.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { notifyContext } from '#components/base/services.ts';
import { generatorsContext, type GeneratorService } from '#editors/generator/generator-service.ts';
import { Cast } from '#editors/play/cast.ts';
import { castContext } from '#editors/play/game-element.ts';
import { gamesContext, type Games } from '#editors/play/games.ts';
import type { Sitting } from '#editors/play/sitting.ts';
import { libraryContext } from '#editors/services.ts';
import { contentOf } from '#editors/setup/content.ts';
import { newGameOf } from '#editors/setup/launching.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';

export default { title: 'Screens/Game' } satisfies Meta;

/** Provides a stock game at its twentieth turn, with a unit selected. */
@customElement('story-game')
class StoryGame extends ElcElement {
  @property({ attribute: false }) show!: (sitting: Sitting) => unknown;
  @property({ type: Boolean }) isWatched = false;
  @consume({ context: libraryContext }) private library!: PackageLibrary;
  @consume({ context: generatorsContext }) private generators!: Pick<GeneratorService, 'host'>;
  @consume({ context: gamesContext }) private games!: Games;
  readonly #provider = new ContextProvider(this, { context: castContext });
  #sitting?: Sitting;

  override firstUpdated(): void {
    void this.#open();
  }

  async #open(): Promise<void> {
    new ContextProvider(this, { context: notifyContext, initialValue: action('notice') });
    const wish = this.isWatched ? withoutHumans(stockWish('1')) : stockWish('1');
    const arrangement = await arrange(wish, contentOf(this.library));
    const plan = await planOf(arrangement.match, wish.seed, await this.generators.host());
    const route = await this.games.start(newGameOf(wish, arrangement, plan, 'A story', this.t));
    const sitting = (await (await this.games.host).find(route))!;
    while (sitting.turn < 20) await sitting.endTurn();
    const { id, tile } = sitting.sight.own.units[0]!;
    sitting.commander.select({ tile, units: [id] });
    this.#provider.setValue(new Cast((this.#sitting = sitting), this.t, undefined));
    this.requestUpdate();
  }

  override render() {
    return html`<div style="display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); block-size: 90vh">
      ${this.#sitting ? this.show(this.#sitting) : nothing}
    </div>`;
  }
}

const ofGame = (show: StoryGame['show'], isWatched = false): StoryObj => ({
  render: () => Object.assign(new StoryGame(), { show, isWatched }),
});
const frame = (sitting: Sitting) => html`<elc-game-frame .sitting=${sitting}></elc-game-frame>`;

export const Playing = ofGame(frame);
export const Watching = ofGame(frame, true);
export const Bar = ofGame(() => html`<elc-game-bar></elc-game-bar>`);
export const TransportBar = ofGame(() => html`<elc-transport-bar></elc-transport-bar>`, true);
export const Board = ofGame(() => html`<elc-game-map></elc-game-map>`);
export const Inspector = ofGame(() => html`<elc-game-inspector></elc-game-inspector>`);
export const Unit = ofGame(() => html`<elc-unit-panel></elc-unit-panel>`);
export const City = ofGame(({ sight }) => html`<elc-city-panel .tile=${sight.own.cities[0]!.tile}></elc-city-panel>`);
export const Reports = ofGame(() => html`<elc-game-reports></elc-game-reports>`);
export const Forces = ofGame(() => html`<elc-force-list></elc-force-list>`);
export const Dispatch = ofGame(() => html`<elc-dispatch-panel></elc-dispatch-panel>`, true);
export const Victory = ofGame(() => html`<elc-victory-panel></elc-victory-panel>`, true);
export const Doctrines = ofGame(() => html`<elc-doctrine-desk></elc-doctrine-desk>`);
export const Encyclopedia = ofGame(() => html`<elc-game-encyclopedia></elc-game-encyclopedia>`);
export const Briefing = ofGame(() => html`<elc-game-briefing></elc-game-briefing>`);
export const HandOver = ofGame(() => html`<elc-hand-over></elc-hand-over>`);
export const SavedGames = ofGame(() => html`<elc-saved-games></elc-saved-games>`);
export const NoSuchGame: StoryObj = { render: () => html`<elc-game-screen></elc-game-screen>` };
