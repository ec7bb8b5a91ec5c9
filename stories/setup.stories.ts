import '#editors/setup/play-screen.ts';
import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { action } from 'storybook/actions';
import { stockWish } from '#authoring/game/wish.ts';

export default { title: 'Screens/Game setup' } satisfies Meta;

const wish = stockWish('1');

export const PlayScreen: StoryObj = { render: () => html`<elc-play-screen></elc-play-screen>` };
export const WishForm: StoryObj = {
  render: () => html`<elc-wish-form .wish=${wish} @elc-wish=${action('wish')}></elc-wish-form>`,
};
export const SeatTable: StoryObj = {
  render: () => html`<elc-seat-table .seats=${wish.seats} @elc-seats=${action('seats')}></elc-seat-table>`,
};
export const Configurations: StoryObj = {
  render: () =>
    html`<elc-configurations kind="story" value="a" @elc-configuration=${action('load')}></elc-configurations>`,
};
