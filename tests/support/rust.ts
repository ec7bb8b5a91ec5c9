import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { writeGuestSdk } from '../../scripts/build/plugins.ts';
import { echoFolder, echoWit } from './echo-plugin.ts';

/** Builds the echo plugin's Rust source, with the template's own settings. A warning is an error. */
export async function rustEcho(): Promise<Uint8Array> {
  const folder = '.cache/rust-echo';
  const sdk = `${folder}/node_modules/@everylastcity/plugin-sdk`;
  await writeGuestSdk(sdk, echoWit);
  appendFileSync(`${sdk}/rust/src/lib.rs`, 'pub mod echo;\n');
  cpSync(`${echoFolder}/src`, `${folder}/src`, { recursive: true });
  cpSync('sdk/plugin/templates/rust/Cargo.toml', `${folder}/Cargo.toml`);
  const env = { ...process.env, RUSTFLAGS: '-D warnings' };
  execFileSync('cargo', ['build', '--quiet', '--release', '--target', 'wasm32-unknown-unknown'], { cwd: folder, env });
  return readFileSync(`${folder}/target/wasm32-unknown-unknown/release/plugin.wasm`);
}
