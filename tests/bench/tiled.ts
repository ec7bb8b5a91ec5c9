import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { deflateSync, inflateSync } from 'node:zlib';
import which from 'which';
import { exportTiled } from '#authoring/map/convert/tiled-export.ts';
import { world } from '#tests/support/maps.ts';

export const hasTiled =
  process.platform === 'linux' && ['tiled', 'Xvfb', 'xdotool'].every((name) => which.sync(name, { nothrow: true }));

/** Resident memory in MiB: `VmRSS` is now, and `VmHWM` is the most so far. */
export const memoryOf = (pid: number, figure: 'VmRSS' | 'VmHWM') =>
  Number(new RegExp(`${figure}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** Tiled's scripts cannot be called from outside, so F9 runs one from a file, and then writes another file. */
const extension = (home: string) => `
  var map;
  var action = tiled.registerAction('Step', function () {
    var source = new TextFile('${home}/step.js', TextFile.ReadOnly), answer = '';
    try { eval(source.readAll()); } catch (fault) { answer = String(fault); }
    source.close();
    var done = new TextFile('${home}/done', TextFile.WriteOnly);
    done.write(answer);
    done.commit();
  });
  action.shortcut = 'F9';
  tiled.extendMenu('Edit', [{ action: 'Step' }]);
  function look(x, y, scale) {
    var view = tiled.mapEditor.currentMapView;
    view.scale = scale;
    view.centerOn(16 * x + 8, 16 * y + 8);
  }
  function choose(id) {
    var stamp = new TileMap(), layer = new TileLayer();
    stamp.setSize(1, 1);
    stamp.setTileSize(16, 16);
    layer.width = layer.height = 1;
    stamp.addLayer(layer);
    var edit = layer.edit();
    edit.setTile(0, 0, map.tilesets[0].tile(id));
    edit.apply();
    tiled.mapEditor.currentBrush = stamp;
  }`;

/** Terrain alone, in one layer, so that Tiled has no more to do than the task needs. */
export async function writeTmx(home: string, map) {
  const { image } = await exportTiled(
    { ...map, layers: { ...map.layers, terrain: map.layers.terrain.subarray(0, 1) } },
    world,
    'json',
    '',
  );
  writeFileSync(`${home}/tiles.png`, image);
  const data = deflateSync(Uint32Array.from(map.layers.terrain, (value: number) => value + 1)).toString('base64');
  const size = `width="${map.width}" height="${map.height}"`;
  writeFileSync(
    `${home}/map.tmx`,
    `<map version="1.8" orientation="orthogonal" ${size} tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="world" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
      <layer id="1" name="terrain" ${size}><data encoding="base64" compression="zlib">${data}</data></layer></map>`,
  );
}

async function startTiled(home: string) {
  mkdirSync(`${home}/tiled/extensions`, { recursive: true });
  mkdirSync(`${home}/mapeditor.org`);
  writeFileSync(`${home}/tiled/extensions/steps.js`, extension(home));
  // These keep it off the network.
  writeFileSync(
    `${home}/mapeditor.org/tiled.conf`,
    '[Install]\nCheckForUpdates=false\nDisplayNews=false\nIsPatron=true\n',
  );
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const folders = Object.fromEntries(
    ['HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME', 'XDG_RUNTIME_DIR'].map((name) => [name, home]),
  );
  const DISPLAY = `:${parseInt((await once(screen.stdout, 'data'))[0])}`;
  const env = {
    PATH: process.env.PATH,
    ...folders,
    DISPLAY,
    QT_QPA_PLATFORM: 'xcb',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
  const tiled = spawn('tiled', ['--new-instance'], { env, stdio: 'ignore' });
  const input = (line: string) => execFileSync('xdotool', line.split(' '), { env, timeout: 30_000 });
  const stop = async () => {
    for (const child of [tiled, screen]) if (child.kill()) await once(child, 'exit');
  };
  async function windowOf() {
    for (let tries = 0; tries < 300; tries++, await pause(100)) {
      const { stdout } = spawnSync('xdotool', ['search', '--onlyvisible', '--pid', String(tiled.pid)], { env });
      if (stdout.length > 0) return parseInt(String(stdout));
    }
    throw new Error('Tiled opened no window');
  }
  return { pid: tiled.pid, input, windowOf, stop };
}

/**
 * Does each task once in Tiled's own window, and gives the CPU time of its interface thread until it is idle again. The
 * bucket finds its area while it hovers, and only its click is counted.
 */
export async function timeTiled(map, flood: { x: number; y: number; tiles: number }, ink: number) {
  const home = mkdtempSync(join(tmpdir(), 'elc-tiled-'));
  await writeTmx(home, map);
  const { pid, input, windowOf, stop } = await startTiled(home);
  const cpu = () => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
  async function hand(line: string, isDone = () => true) {
    const [before, deadline] = [cpu(), Date.now() + 60_000];
    input(line);
    const isAsleep = () => readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ')[2] === 'S';
    for (let last = -Infinity; !isDone() || cpu() - last > 1 || !isAsleep(); await pause(80)) {
      if (Date.now() > deadline) throw new Error(`Tiled did not finish: ${line}`);
      last = cpu();
    }
    return cpu() - before;
  }
  async function script(source: string) {
    rmSync(`${home}/done`, { force: true });
    writeFileSync(`${home}/step.js`, source);
    const time = await hand('key F9', () => existsSync(`${home}/done`));
    const fault = readFileSync(`${home}/done`, 'utf8');
    if (fault) throw new Error(fault);
    return time;
  }
  const save = () => script(`tiled.mapFormat('tmx').write(map, '${home}/saved.tmx')`);
  async function expectChanged(tiles: number) {
    await save();
    const bytes = inflateSync(
      Buffer.from(/zlib">([^<]*)/.exec(readFileSync(`${home}/saved.tmx`, 'utf8'))[1], 'base64'),
    );
    const changed = map.layers.terrain.filter((value, tile) => bytes[4 * tile] !== value + 1).length;
    if (changed !== tiles) throw new Error(`Tiled changed ${changed} tiles, not ${tiles}`);
  }

  try {
    const window = await windowOf();
    await hand(`windowmove ${window} 0 0 windowsize ${window} 1440 900 windowfocus ${window} mousemove 620 5`);
    const empty = memoryOf(pid, 'VmRSS');
    const close = `look(${flood.x}, ${flood.y}, 1)`;
    const open = await script(`map = tiled.open('${home}/map.tmx')`);
    await script(close);
    const zoomOut = await script(`look(${map.width / 2}, ${map.height / 2}, ${45 / map.height})`);
    await script(`${close}; choose(${ink})`);
    const saving = await save();
    await hand('key f mousemove 620 450');
    const floodFill = await hand('click 1');
    await expectChanged(flood.tiles);
    await hand('mousemove 620 5');
    await script(`map.undo(); tiled.trigger('SelectAll')`);
    const copy = await script(`tiled.trigger('Copy')`);
    await script(`map.undo(); choose(${ink})`);
    await hand('key f keydown shift mousemove 640 450');
    const fill = await hand('click 1');
    await hand('mousemove 620 5 keyup shift key r');
    await expectChanged(map.layers.terrain.filter((value) => value !== ink).length);
    const undo = await script('map.undo()');
    await script('map.redo()');
    const paste = await script(`tiled.trigger('PasteInPlace')`);
    await expectChanged(0);
    // The largest map cannot grow, so each first loses what it is then timed gaining.
    await script(`map.resize(Qt.size(${map.width - 16}, ${map.height - 16}), Qt.point(-8, -8))`);
    const resize = await script(`map.resize(Qt.size(${map.width}, ${map.height}), Qt.point(8, 8))`);
    return {
      open,
      zoomOut,
      save: saving,
      floodFill,
      copy,
      fill,
      undo,
      paste,
      resize,
      memory: memoryOf(pid, 'VmHWM') - empty,
    };
  } finally {
    await stop();
    rmSync(home, { recursive: true, force: true });
  }
}
