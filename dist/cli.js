#!/usr/bin/env node
import { main } from './engine/index.js';

process.exitCode = await main(process.argv.slice(2));
