import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { S3Client } from '@aws-sdk/client-s3';
import { SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { SQSClient } from '@aws-sdk/client-sqs';
import { vi } from 'vitest';
import { handler as build } from '../../lambdas/build.js';
import { handler as scan } from '../../lambdas/scan.js';
import { handler as split } from '../../lambdas/split.js';
import { logger } from '../../lambdas/support/logger.js';
import { queueServices } from '../../lambdas/support/services.js';
import { bundleFiles, SWEEP_REQUEST } from '../../lib/aws/deployment/bundle-layout.js';
import { DAY } from '../../lib/base/calendar.js';
import { builtInCatalogData } from '../../lib/catalog/built-in.js';
import { parseConfig } from '../../lib/config/schema.js';
import { stubHandlerEnv } from '../support/handler-env.js';
import { checkPublished, checkSwept } from './checks.js';
import { Cloud } from './cloud.js';
import { ids } from './ids.js';
import { erasures, load, retry } from './operator.js';
import { Process } from './process.js';
import { Random } from './random.js';
import { CHUNK_BYTES, DAYS, drawScenario, START, settings } from './scenario.js';

const handlers = { split, scan, build };
const faithfully = (process, action, input) => process.call(action, input);

/** Points the real handlers at a simulated cloud. All runs share one DuckDB and one catalogue, as a warm function does. */
export class Simulator {
  folder = mkdtempSync(join(tmpdir(), 'carrel-simulation-'));
  cloud = new Cloud(new Random('opening'), handlers, START);

  async open() {
    writeFileSync(join(this.folder, bundleFiles.config), JSON.stringify(parseConfig(settings, 'carrel.yaml')));
    writeFileSync(join(this.folder, bundleFiles.catalog), JSON.stringify(builtInCatalogData()));
    stubHandlerEnv(this.folder, CHUNK_BYTES);
    // Not spies, which would keep every call of thousands of runs.
    S3Client.prototype.send = SQSClient.prototype.send = (command) => this.send(command);
    SecretsManagerClient.prototype.send = async () => ({ SecretString: 'k'.repeat(64) });
    logger.info = logger.warn = () => {};
    logger.error = (message, details) => message === 'Message failed' && Process.running.errors.push(details.error);
    ids.source = new Random('opening ids');
    this.services = await queueServices();
  }

  async send({ constructor: { name }, input }) {
    const action = name.replace(/Command$/, '');
    // The checks read the lake at no cost in time, and meet no fault.
    return Process.running ? this.relay(Process.running, action, input) : this.cloud.perform(action, input);
  }

  async play(cloud, random) {
    const { services } = this;
    const { uploads, moment, ...outcome } = await drawScenario(random);
    const expected = { ...outcome, excluded: 0, erasedVisitors: [], snapshots: [] };
    const sweep = () => cloud.queues.split.add(JSON.stringify(SWEEP_REQUEST));
    for (const { time, name, content, metadata } of uploads)
      cloud.at(time, () => cloud.upload(name, content, metadata));
    while (random.chance(0.4)) cloud.at(moment(), sweep);
    if (random.chance(0.3)) cloud.at(moment(), () => cloud.command('retry', retry(services, cloud)));
    if (random.chance(0.35)) {
      const erasure = random.pick(erasures);
      const work = erasure(services, expected, random);
      cloud.at(moment(), () => {
        cloud.links.erasing = true;
        cloud.count(erasure.name);
        return cloud.command('forget', work);
      });
    }
    // Two loads that start so close together mostly race.
    for (const asOf of random.chance(0.3) ? DAYS : []) {
      const work = load(services, expected, asOf);
      cloud.at(START + random.between(0, 200), () => cloud.command('load', work));
    }
    await cloud.drain();
    await checkPublished(cloud, expected, services);
    cloud.at(cloud.now + DAY, sweep);
    await cloud.drain();
    await checkPublished(cloud, expected, services);
    await checkSwept(cloud, expected, services);
  }

  /** Returns the run's cloud, or throws an error that names the seed. `relay` passes each call of a process on. */
  async run(seed, relay = faithfully) {
    ids.source = new Random(`ids ${seed}`);
    const cloud = new Cloud(new Random(`cloud ${seed}`), handlers, START);
    Object.assign(this, { cloud, relay });
    try {
      await this.play(cloud, new Random(`scenario ${seed}`));
      return cloud;
    } catch (error) {
      await cloud.stop();
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }

  close() {
    this.services.duck.close();
    vi.unstubAllEnvs();
    vi.useRealTimers();
    rmSync(this.folder, { recursive: true });
  }
}
