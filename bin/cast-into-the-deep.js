#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { serveDist } from './serve.js';

// A save belongs to its address, so the port never moves by itself.
const DEFAULT_PORT = '4128';
const USAGE = `Usage: cast-into-the-deep [--port N] [--host H]

Serves the game, by default at http://localhost:${DEFAULT_PORT}.
Your browser keeps a separate save for each address.`;

async function main() {
  const { port, host, help } = parseArgs({
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'string', default: 'localhost' },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  if (!host) throw new Error('--host must name a host.');
  const { url } = await serveDist({ port: Number(port), host });
  console.log(`Cast Into the Deep is at ${url}`);
}

main().catch((error) => {
  console.error(
    error.code === 'EADDRINUSE'
      ? `Port ${error.port} is busy. Stop what is using it, or pass --port (another port has another save).`
      : error.message,
  );
  process.exitCode = 1;
});
