import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CarrelError, codeOf, messageOf } from '../base/errors.js';

export const LINUX_BINDING = '@duckdb/node-bindings-linux-x64';

const requireAsBindings = createRequire(createRequire(import.meta.url).resolve('@duckdb/node-bindings'));

export function bindingVersion(): string {
  return (requireAsBindings('./package.json') as { version: string }).version;
}

/**
 * Looks for DuckDB's Linux binding among the installed packages. npm installs only the binding of the machine that it
 * runs on.
 */
function installedBinding(): string | undefined {
  try {
    return dirname(requireAsBindings.resolve(`${LINUX_BINDING}/package.json`));
  } catch (error) {
    if (codeOf(error) === 'MODULE_NOT_FOUND') return undefined;
    throw error;
  }
}

/** Fetches the Linux binding from the user's own npm registry into `target`. */
export function fetchLinuxBinding(target: string): void {
  const wanted = `${LINUX_BINDING}@${bindingVersion()}`;
  const folder = mkdtempSync(join(tmpdir(), 'carrel-binding-'));
  try {
    // npm runs through a shell, because it is a script on Windows, and from the user's folder, so that the .npmrc there
    // applies.
    const packed = execSync(`npm pack ${wanted} --json --pack-destination "${folder}"`, { stdio: 'pipe' });
    const [{ filename }] = JSON.parse(packed.toString()) as [{ filename: string }];
    execFileSync('tar', ['-xzf', filename], { cwd: folder, stdio: 'pipe' });
    cpSync(join(folder, 'package'), target, { recursive: true });
  } catch (error) {
    throw new CarrelError(
      `The functions need ${wanted}, which could not be fetched. Check that npm reaches its registry and that tar ` +
        `is on the PATH.\n${messageOf(error)}`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Puts DuckDB's binding for Lambda where the handlers in `bundle` look for it, on any host and without Docker. */
export function addLinuxBinding(bundle: string): void {
  const target = join(bundle, 'node_modules', LINUX_BINDING);
  mkdirSync(target, { recursive: true });
  const installed = installedBinding();
  if (installed) cpSync(installed, target, { recursive: true, dereference: true });
  else fetchLinuxBinding(target);
}
