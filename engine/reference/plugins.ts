import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { ruleArea } from './area.ts';

export const pluginRules = ruleArea(
  term('ruleArea.plugins', 'Plugins', 'Map generators and AI players, and the sandbox that they run in.'),
  vocabulary('rule.plugins', 'MOD-320', {
    'MOD-570': [
      'Kinds of plugin',
      'A plugin is a WebAssembly module, and is either a map generator or an AI player. Scenario scripts and victory plugins are reserved, and cannot be loaded.',
    ],
    'MOD-580': [
      'The interface',
      'A plugin is built against a published, versioned interface, and must export exactly the functions that it describes. One built for a version that this program lacks is refused.',
    ],
    'MOD-590': [
      'The sandbox',
      'A plugin has no files, network, clock or threads. It can log, draw random numbers, read what it is given and return a result. A module that imports anything else is refused.',
    ],
    'MOD-600': [
      'The same result everywhere',
      'The same input must give the same output on every machine. Threads and relaxed SIMD are refused, and no fraction crosses the interface, though a plugin can use them inside.',
    ],
    'MOD-610': [
      'Fuel and memory',
      'A plugin’s work is counted in fuel, not in time, so it stops at the same instruction on every machine. Its memory and stack are limited too.',
    ],
    'MOD-620': [
      'When a plugin fails',
      'A plugin that traps, runs out of fuel or stops answering is ended, and its diagnostics are shown. The map or the game stays as it was.',
    ],
    'MOD-630': [
      'Options',
      'A plugin describes its options with a JSON Schema, from which the controls are made. The options used are recorded with the result.',
    ],
    'MOD-640': [
      'A generator’s result',
      'Each generated map is checked against every rule for maps and fair starts. A generator whose map fails is asked again with fresh random numbers, and in the end fails with the reasons.',
    ],
    'MOD-650': [
      'Previews',
      'A preview is the real result: the same generator, seed, parameters and options always give the same map.',
    ],
    'MOD-670': [
      'The plugin SDK',
      'The SDK has templates in AssemblyScript and Rust, a lint for determinism, and a harness that runs a plugin in the same sandbox as the game.',
    ],
  }),
);
