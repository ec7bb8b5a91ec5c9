import { Monitor, Moon, Sun } from 'lucide';
import type { Command } from '#components/commands/command-registry.ts';
import { messages } from '#schemas/message.ts';

export const themeText = messages('theme', {
  /** Name of the menu that switches between light and dark. */
  title: 'Theme',
  /** A choice of theme. */
  system: 'Theme of the system',
  /** A choice of theme. */
  light: 'Light theme',
  /** A choice of theme. */
  dark: 'Dark theme',
});

const icons = { system: Monitor, light: Sun, dark: Moon };
const storageKey = 'elc.theme';
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const chosen = () => localStorage.getItem(storageKey) ?? 'system';

function applyTheme(): void {
  const isDark = chosen() === 'system' ? systemIsDark.matches : chosen() === 'dark';
  document.documentElement.classList.toggle('sl-theme-dark', isDark);
  document.documentElement.style.colorScheme = isDark ? 'dark' : 'light';
}

/** Applies the chosen theme, now and whenever the system or another tab changes it. */
export function followTheme(): void {
  applyTheme();
  systemIsDark.addEventListener('change', applyTheme);
  addEventListener('storage', applyTheme);
}

export function themeCommands(onChange: () => void): Command[] {
  return (['system', 'light', 'dark'] as const).map((theme) => ({
    id: `theme.${theme}`,
    label: themeText[theme],
    group: themeText.title,
    icon: icons[theme],
    pressed: chosen() === theme,
    run() {
      localStorage.setItem(storageKey, theme);
      applyTheme();
      onChange();
    },
  }));
}
