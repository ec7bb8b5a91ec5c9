import { messages, type Message } from './message.ts';

/** Both are `#rrggbb`. The background is the larger part of a picture, and the foreground its trim (MOD-420). */
export interface SeatColours {
  readonly foreground: string;
  readonly background: string;
}

const names = messages('seatColours', {
  /** Names a seat's pair of colours. */
  red: 'Red',
  /** Names a seat's pair of colours. */
  blue: 'Blue',
  /** Names a seat's pair of colours. */
  gold: 'Gold',
  /** Names a seat's pair of colours. */
  teal: 'Teal',
  /** Names a seat's pair of colours. */
  plum: 'Plum',
  /** Names a seat's pair of colours. */
  sky: 'Sky',
  /** Names a seat's pair of colours. */
  ivory: 'Ivory',
  /** Names a seat's pair of colours. */
  black: 'Black',
});

/** In seat order. Any two stay apart under protanopia, deuteranopia and tritanopia. */
export const seatPalettes: readonly (SeatColours & { readonly name: Message })[] = [
  { name: names.red, background: '#d8322a', foreground: '#ffffff' },
  { name: names.blue, background: '#2456e6', foreground: '#ffffff' },
  { name: names.gold, background: '#f7c81e', foreground: '#2a2118' },
  { name: names.teal, background: '#12917f', foreground: '#10161a' },
  { name: names.plum, background: '#6b2a94', foreground: '#ffd84a' },
  { name: names.sky, background: '#7cc8fa', foreground: '#1c45b8' },
  { name: names.ivory, background: '#f6f1e4', foreground: '#d8322a' },
  { name: names.black, background: '#383a40', foreground: '#ff9226' },
];

/** For cities and units that no seat owns. */
export const neutralColours: SeatColours = { background: '#a59d90', foreground: '#d9d3c7' };
