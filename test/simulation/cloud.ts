import { vi } from 'vitest';
import { refusal } from '../aws/s3-fakes.js';
import { context } from '../lambdas/events.js';
import { Bucket } from './buckets.js';
import { LinkWatch } from './link-watch.js';
import { Process } from './process.js';
import { Queue } from './queue.js';

const TIMEOUT = 900_000;
const CONCURRENCY = { split: 2, scan: 4, build: 3 };
const WRITES = ['PutObject', 'DeleteObjects', 'SendMessageBatch'];
const MAX_STEPS = 50_000;

/** The buckets, the queues and Lambda's pollers on a virtual clock, with faults drawn from `random`. */
export class Cloud {
  processes = [];
  timers = [];
  /** All that happened, in order. */
  trace = [];
  /** How often each kind of fault struck. */
  faults = {};

  constructor(random, handlers, start) {
    Object.assign(this, { random, handlers });
    this.setClock(start);
    this.faultRate = random.pick([0.02, 0.05, 0.1]);
    // Finite, so that the queues drain.
    this.faultsLeft = random.between(2, 12);
    this.stallRate = random.pick([0.02, 0.1, 0.2]);
    this.batchSize = random.pick([1, 1, 3]);
    const now = () => this.now;
    this.buckets = {
      raw: new Bucket({ now, versioned: true }),
      work: new Bucket({ now }),
      lake: new Bucket({ now, pageSize: random.pick([2, 5, 1000]), changed: (key) => this.links.changed(key) }),
    };
    this.links = new LinkWatch(this.buckets.lake, now);
    const delay = () => random.between(0, random.pick([50, 50, 2000, 20_000]));
    const repeats = () => this.strikes('repeated message', 1);
    this.queues = {
      split: new Queue({ now, delay, repeats }),
      scan: new Queue({ now, delay, repeats }),
      build: new Queue({ now, delay, fifo: true }),
    };
  }

  setClock(time) {
    this.now = time;
    vi.setSystemTime(time);
  }

  count(fault) {
    this.faults[fault] = (this.faults[fault] ?? 0) + 1;
    this.trace.push(`  ${fault}`);
  }

  strikes(fault, weight) {
    if (this.faultsLeft === 0 || !this.random.chance(this.faultRate * weight)) return false;
    this.faultsLeft--;
    this.count(fault);
    return true;
  }

  at(time, run) {
    this.timers.push({ time, run });
  }

  /** Stores a log, and announces it as S3 does. */
  upload(Key, Body, Metadata) {
    const { VersionId } = this.buckets.raw.PutObject({ Key, Body, Metadata });
    const object = { key: encodeURIComponent(Key), size: Buffer.byteLength(Body), versionId: VersionId };
    const record = { eventName: 'ObjectCreated:Put', eventTime: new Date(), s3: { bucket: { name: 'raw' }, object } };
    this.trace.push(`${this.now} upload ${Key} ${VersionId}`);
    this.queues.split.add(JSON.stringify({ Records: [record] }));
  }

  /** Runs a command of the operator's, who runs it again if it dies. */
  command(name, work) {
    return this.launch(name, work, (process) => {
      if (process.killed || process.errors.length > 0) this.at(this.now + 5000, () => this.command(name, work));
    });
  }

  async launch(name, work, finish) {
    const process = Object.assign(new Process(name), {
      finish,
      deadline: this.now + TIMEOUT,
      number: this.trace.length,
    });
    this.processes.push(process);
    await process.start(work);
    this.schedule(process);
  }

  async poll(step) {
    const queue = this.queues[step];
    const batch = queue.receive(this.batchSize);
    if (batch.length === 0) return;
    const Records = batch.map(({ id, body, group, receives }) => ({
      messageId: id,
      body,
      attributes: { ApproximateReceiveCount: String(receives), MessageGroupId: group },
    }));
    this.trace.push(`${this.now} ${step}#${this.trace.length + 1} receives ${batch.map(({ body }) => body)}`);
    await this.launch(
      step,
      () => this.handlers[step]({ Records }, context),
      ({ killed, result }) => {
        if (killed || !result || this.strikes('lost acknowledgement', 0.5)) return;
        const failed = result.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier);
        if (failed.length > 0 && failed.length < batch.length) this.count('batch handled in part');
        queue.delete(batch.filter(({ id }) => !failed.includes(id)));
      },
    );
  }

  schedule(process) {
    if (!process.ended) {
      const longest = this.random.chance(this.stallRate) ? 20_000 : 60;
      process.dueAt = this.now + this.random.between(1, longest);
      return;
    }
    this.processes.splice(this.processes.indexOf(process), 1);
    if (process.errors.length > 0 && !process.hindered && !process.killed) {
      const [error] = process.errors;
      throw new Error(`${process.name} failed of itself: ${error.stack ?? JSON.stringify(error)}`);
    }
    if (process.killed || process.errors.length > 0) this.count(`${process.name} cut short`);
    process.finish(process);
  }

  /** Carries a call out. `fails` decides for each entry of a batch. */
  perform(action, input, fails) {
    const target = input.QueueUrl ? this.queues[input.QueueUrl] : this.buckets[input.Bucket];
    return target[action](input, fails);
  }

  /** Gives the call its outcome. False if the process dies over it. */
  attempt(call, process) {
    const { action, input } = call;
    const isWrite = WRITES.includes(action);
    const hinders = (fault, weight) => {
      const struck = this.strikes(fault, weight);
      process.hindered ||= struck;
      return struck;
    };
    const fails = () => hinders(`${action} failed in part`, 0.7);
    if (this.now > process.deadline || (isWrite && this.strikes('killed before a write', 0.4))) return false;
    if (hinders('throttled', 0.05)) call.error = refusal('SlowDown', 503);
    else if ((input.IfMatch || input.IfNoneMatch) && hinders('conflict', 0.3)) {
      call.error = refusal('ConditionalRequestConflict', 409);
    } else {
      try {
        call.output = this.perform(action, input, fails);
        const isConditional = input.IfMatch || input.IfNoneMatch;
        if (isWrite && this.strikes('answer lost', isConditional ? 2 : 0.2)) {
          // The call stays open, as the SDK sends it again. Others may write first, and a conditional write can lose to itself.
          call.output = undefined;
          if (isConditional) this.count(`answer lost in ${process.name}`);
        } else if (isWrite && hinders('every answer lost', 0.1)) call.error = refusal('RequestTimeout', 400);
      } catch (error) {
        if (!error.$metadata) throw error;
        if (error.name === 'PreconditionFailed') this.count('conditional write lost');
        call.error = error;
      }
    }
    return !(isWrite && this.strikes('killed after a write', 0.4));
  }

  async advance(process) {
    const open = process.calls.filter(({ output, error }) => !output && !error);
    const call = this.random.pick(open);
    const { Key, Prefix, QueueUrl, Delete } = call.input;
    const about = Key ?? Prefix ?? QueueUrl ?? Delete.Objects.map(({ Key }) => Key);
    this.trace.push(`${this.now} ${process.name}#${process.number} ${call.action} ${about}`);
    if (!this.attempt(call, process)) await process.kill();
    else if (open.length === 1 && (call.output || call.error)) await process.answer();
    this.schedule(process);
  }

  nextEvent() {
    const hasRoom = (step) => this.processes.filter(({ name }) => name === step).length < CONCURRENCY[step];
    const events = [
      ...this.processes.map((process) => ({ time: process.dueAt, run: () => this.advance(process) })),
      ...Object.keys(this.queues)
        .filter(hasRoom)
        .map((step) => ({ time: this.queues[step].nextAt(), run: () => this.poll(step) })),
      ...this.timers,
    ];
    return events.reduce((first, event) => (event.time < first.time ? event : first), { time: Infinity });
  }

  /** Runs until nothing waits. Dead letters are redriven, as the operator would after the alarm. */
  async drain() {
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      const event = this.nextEvent();
      if (event.run) {
        this.timers = this.timers.filter((timer) => timer !== event);
        this.setClock(Math.max(this.now, event.time));
        await event.run();
      } else if (Object.values(this.queues).some(({ deadLetters }) => deadLetters.length > 0)) {
        for (const queue of Object.values(this.queues)) queue.redrive();
      } else return;
    }
    throw new Error('The queues never drain.');
  }

  /** Ends what a failed run has left waiting. */
  async stop() {
    for (const process of this.processes.splice(0)) if (!process.ended) await process.kill();
  }
}
