import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Factory, X } from 'lucide';
import type { Town } from '#authoring/play/picture.ts';
import { iconButton } from '#components/base/buttons.ts';
import { icon } from '#components/base/icon.ts';
import { offerCommands } from '#components/commands/offer-commands.ts';
import type { BuildOption } from '#engine/game/seat/previews.ts';
import type { OwnCity } from '#engine/game/seat/view.ts';
import type { Production } from '#engine/game/state.ts';
import { cityStates } from '#schemas/asset-pack.ts';
import { cityField } from '#schemas/map.ts';
import { messages, say, verbatim, type Message, type Term } from '#schemas/message.ts';
import { orderFields } from '#schemas/orders.ts';
import { cityClasses, cityTraits } from '#schemas/world-vocabulary.ts';
import { industryLabel, upgradeLabel, workOf } from './describe-orders.ts';
import { GameElement, gameStyles } from './game-element.ts';
import { words } from './words.ts';

const text = messages('play.city', {
  /** Label of a figure: how far a captured city has been won over. */
  integration: 'Integration',
  /** Label of a figure: what a city puts towards its production each turn. */
  output: 'Works a turn',
  /** Marks the city that is a player's capital. */
  seat: 'Seat',
  /** Heading, and heading of the commands that set it. */
  production: 'Production',
  /** How far production has come. */
  progress: '{stock, number, ::.#} of {price, number, ::.#} Works',
  /** Under a city that builds nothing. */
  choose: 'Choose what it builds. Left idle, it fills your Requisitions, if you have any.',
  /** Button. */
  stop: 'Stop production',
  /** Label of a choice of Doctrine. */
  doctrine: 'New units start on',
  /** The first of that choice. */
  byClass: 'The default of their class',
  /** What a unit or an upgrade costs. */
  price: '{price, number, ::.#} Works',
  /** Opens the list of units that a city cannot build. */
  barred: '{count, plural, one {# unit cannot be built here} other {# units cannot be built here}}',
  /** A command. */
  build: 'Build {unit}',
  /** A warning under a city's production. */
  overdrawn: 'Upkeep is too high: no unit that needs any will be finished.',
  /** A warning under a city's production. */
  manpower: 'It needs a Population above {manpower}, and waits for that.',
});

/** The keys 1 to 9 choose the first units that a city can build. */
const KEYED = 9;

/** A city as the seat knows it and, for one of its own, what it builds. */
@customElement('elc-city-panel')
export class CityPanel extends GameElement {
  static override styles = [
    gameStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 12px;
      }
      header {
        --size: 48px;
      }
      .facts {
        grid-template-columns: repeat(2, minmax(0, 1fr));
      }
      .badges {
        gap: 4px;
      }
      .card {
        gap: 6px;
        padding: 8px 10px;
        background: var(--elc-sunken);
      }
      .entry > .icon {
        inline-size: 32px;
        block-size: 22px;
      }
      .entry[aria-pressed='true'] small {
        color: inherit;
      }
      .barred li {
        padding: 3px 6px;
      }
      .barred small {
        display: block;
      }
    `,
  ];

  @property({ type: Number }) tile = 0;

  readonly #options = new Task(this, {
    args: () => [this.#city],
    task: async ([city]) => (city ? this.sitting.table.buildOptions(city.owner, city.tile) : []),
  });

  constructor() {
    super();
    offerCommands(this, () =>
      (this.sitting.canOrder ? this.#buildable : []).map(({ type }, at) => ({
        id: `produce.${type}`,
        label: say(text.build, { unit: this.cast.typeName(type!) }),
        group: text.production,
        keys: at < KEYED ? [String(at + 1)] : [],
        run: () => this.#produce({ type: type! }),
      })),
    );
  }

  get #city(): OwnCity | undefined {
    return this.sitting.sight.own.cities.find(({ tile }) => tile === this.tile);
  }

  get #buildable(): BuildOption[] {
    return this.#city ? (this.#options.value ?? []).filter(({ type, rejection }) => type !== null && !rejection) : [];
  }

  /** A city that was idle repeats what it is given, so that it does not ask again. */
  #produce(change: Partial<Production>): Promise<void> {
    const { type = null, repeat = true, doctrine } = { ...this.#city!.production, ...change };
    return this.commander.send([{ kind: 'produce', city: this.tile, type, repeat, ...(doctrine && { doctrine }) }]);
  }

  #renderHead(town: Town) {
    const { t, cast } = this;
    const site = cast.city(town.tile)!;
    const city = this.#city;
    const badge = ({ label, help }: Term, look = '') =>
      html`<span class="badge ${look}" title=${t(help)}>${t(label)}</span>`;
    const notes = [
      t(cityClasses.terms[site.class].label),
      ...(site.region === null ? [] : [cast.regionName(site.region)]),
    ];
    return html`<header class="row">
        ${this.citySprite(town)}
        <div class="grow">
          <h2><bdi>${cast.cityName(town.tile)}</bdi></h2>
          <small>${this.seatTag(town.owner)} · <bdi>${notes.join(' · ')}</bdi></small>
        </div>
      </header>
      <p class="badges row wrap">
        ${town.isSeat ? html`<span class="badge">${t(text.seat)}</span>` : nothing}
        ${site.landmark ? badge(cityField.members.landmark) : nothing}
        ${site.traits.map((trait) => badge(cityTraits.terms[trait]))}
        ${town.states.map((state) => badge(cityStates.terms[state], state === 'garrisoned' ? '' : 'warning'))}
      </p>
      <dl class="facts">
        ${this.fact(t(cityField.members.industry.label), t(industryLabel(town.industry)))}
        ${this.fact(t(cityField.members.population.label), town.population)}
        ${town.owner < 0 ? nothing : this.fact(t(text.integration), town.integration)}
        ${city && this.fact(t(text.output), t(words.works, { works: city.output / 1000 }))}
      </dl>`;
  }

  #warningOf({ production, upgrading, population }: OwnCity): Message | undefined {
    if (!production || upgrading) return undefined;
    const { manpower, upkeep } = this.cast.definition(production.type);
    if (upkeep > 0 && this.sitting.sight.own.budget.overdrawn) return text.overdrawn;
    return population <= manpower ? say(text.manpower, { manpower }) : undefined;
  }

  #renderWork(city: OwnCity) {
    const { t, cast } = this;
    const { canOrder, sight } = this.sitting;
    const { production, upgrading, stock, price } = city;
    if (price === 0) return html`<p class="muted">${t(this.sitting.isWatched ? workOf(cast, city) : text.choose)}</p>`;
    const turns = this.#options.value?.find(({ type }) => type === (upgrading ? null : production!.type))?.turns;
    const warning = this.#warningOf(city);
    const input = (event: Event) => event.target as HTMLInputElement;
    const settings = () =>
      html`<label class="row">
          <input
            type="checkbox"
            .checked=${live(production!.repeat)}
            ?disabled=${!canOrder}
            @change=${(event: Event) => this.#produce({ repeat: input(event).checked })}
          />
          ${t(orderFields.produce.members.repeat.label)}
        </label>
        <label class="row">
          <small>${t(text.doctrine)}</small>
          <select
            class="grow"
            ?disabled=${!canOrder}
            @change=${(event: Event) => this.#produce({ doctrine: input(event).value })}
          >
            <option value="" .selected=${live(!production!.doctrine)}>${t(text.byClass)}</option>
            ${sight.own.command.doctrines.map((each) => html`<option value=${each.id} .selected=${live(each.id === production!.doctrine)}>${cast.doctrineName(each)}</option>`)}
          </select>
        </label>`;
    return html`<div class="card stack">
      <div class="row">
        <strong class="grow"><bdi>${t(workOf(cast, city))}</bdi></strong>
        ${turns ? t(words.turns, { turns }) : nothing}
        ${canOrder ? iconButton(X, t(text.stop), () => this.commander.send([{ kind: 'produce', city: this.tile, type: null }])) : nothing}
      </div>
      ${this.meter(Math.min(1, stock / price))}
      <small>${t(text.progress, { stock: stock / 1000, price: price / 1000 })}</small>
      ${warning && html`<p class="warning">${t(warning)}</p>`} ${upgrading ? nothing : settings()}
    </div>`;
  }

  #renderOption(city: OwnCity, { type, price, turns }: BuildOption, key?: number) {
    const { t, cast } = this;
    const isChosen = type === null ? city.upgrading : !city.upgrading && city.production?.type === type;
    const choose = () =>
      type === null ? this.commander.send([{ kind: 'upgrade', city: city.tile }]) : this.#produce({ type });
    const cost = [t(text.price, { price: price / 1000 }), ...(turns ? [t(words.turns, { turns })] : [])];
    return html`<button
      class="entry quiet"
      aria-pressed=${isChosen}
      title=${type ? cast.definition(type).role : nothing}
      @click=${choose}
    >
      ${type === null ? icon(Factory) : this.unitSprite({ type, seat: city.owner })}
      <span class="grow">
        <strong><bdi>${t(type === null ? upgradeLabel(city) : verbatim(cast.typeName(type)))}</bdi></strong>
        <small>${cost.join(' · ')}</small>
      </span>
      ${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
    </button>`;
  }

  #renderOptions(city: OwnCity) {
    const [upgrade, ...units] = this.#options.value ?? [];
    const barred = units.filter(({ rejection }) => rejection);
    const canUpgrade = upgrade && !upgrade.rejection && city.industry < this.sitting.sight.own.industryCap;
    return html`<div>
        ${this.#buildable.map((option, at) => this.#renderOption(city, option, at < KEYED ? at + 1 : undefined))}
        ${canUpgrade ? this.#renderOption(city, upgrade) : nothing}
      </div>
      <details ?hidden=${barred.length === 0}>
        <summary>${this.t(text.barred, { count: barred.length })}</summary>
        <ul class="barred plain">
          ${barred.map(({ type, rejection }) => html`<li><bdi>${this.cast.typeName(type!)}</bdi><small>${this.t(rejection!.message)}</small></li>`)}
        </ul>
      </details>`;
  }

  override render() {
    const town = this.sitting.sight.towns.get(this.tile);
    const city = this.#city;
    if (!town) return nothing;
    return html`${this.#renderHead(town)}
    ${
      city &&
      html`<section>
        <h3>${this.t(text.production)}</h3>
        ${this.#renderWork(city)} ${this.sitting.isWatched ? nothing : this.#renderOptions(city)}
      </section>`
    }`;
  }
}
