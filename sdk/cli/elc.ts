#!/usr/bin/env node
import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };

await new Command('elc').version(packageJson.version).parseAsync();
