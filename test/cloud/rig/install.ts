import { environments, tool } from './tools.js';

/** Installs the rig's programs before any test starts, since two tests must not install one at once. */
export async function setup() {
  for (const name of Object.keys(environments)) await tool(name);
}
