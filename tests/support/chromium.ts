import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import which from 'which';

/** The browser named by `CHROMIUM`, else the first on the PATH, else Playwright's own download. */
export function chromiumPath(): string {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].map((name) => which.sync(name, { nothrow: true }));
  return process.env.CHROMIUM ?? onPath.find((path) => path !== null) ?? chromium.executablePath();
}

export function ensureChromium(): void {
  if (existsSync(chromiumPath())) return;
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const install = canUseApt ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium';
  execSync(install, { stdio: 'inherit' });
}

export const launchOptions = () => ({
  executablePath: chromiumPath(),
  args: ['--disable-quic', '--enable-unsafe-swiftshader'],
});
