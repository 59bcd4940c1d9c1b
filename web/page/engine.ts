// The page's side of the worker.
import type { Job } from '../shared/job';
import type { Catalogue, FileSet, Outcome, Progress, Reply, Request } from '../shared/messages';
import { bytesOf, embedded } from './dom';

export class Cancelled extends Error {}

interface Listener {
    /** `progress` is undefined until there is some to tell. */
    busy(isBusy: boolean, progress?: Progress): void;
    changed(set: number, path: string): void;
}

export class Engine {
    private readonly script = URL.createObjectURL(new Blob([embedded('worker')], { type: 'text/javascript' }));
    private readonly sent = new Set<number>();
    private readonly waiting: { resolve(outcome: Outcome): void; reject(error: Error): void }[] = [];
    private worker: Worker | undefined;

    private constructor(
        private readonly library: WebAssembly.Module,
        private readonly listener: Listener,
    ) {}

    static async start(listener: Listener): Promise<[Engine, Catalogue]> {
        const engine = new Engine(await WebAssembly.compile(bytesOf(embedded('library'))), listener);
        return new Promise((resolve, reject) => {
            const worker = engine.connect();
            worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
                if (data.kind === 'started') resolve([engine, data.catalogue]);
                else if (data.kind === 'failed') reject(new Error(data.reason));
            });
            worker.addEventListener('error', ({ message }) => {
                reject(new Error(message));
            });
        });
    }

    private connect(): Worker {
        if (this.worker) return this.worker;
        this.worker = new Worker(this.script);
        this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
            this.receive(data);
        };
        this.worker.onerror = ({ message }) => {
            this.stop(new Error(message || 'the worker stopped, perhaps for lack of memory'));
        };
        this.send({ kind: 'start', library: this.library });
        return this.worker;
    }

    private send(request: Request): void {
        this.connect().postMessage(request);
    }

    private receive(reply: Reply): void {
        if (reply.kind === 'progress') this.listener.busy(true, reply.progress);
        if (reply.kind === 'changed') this.listener.changed(reply.set, reply.path);
        if (reply.kind === 'done') this.waiting.shift()?.resolve(reply.outcome);
        if (reply.kind === 'failed') this.waiting.shift()?.reject(new Error(reply.reason));
        if (this.waiting.length === 0) this.listener.busy(false);
    }

    /** A worker that is computing hears no messages, so it is replaced. */
    stop(reason: Error = new Cancelled()): void {
        if (this.worker) this.worker.onmessage = null;
        this.worker?.terminate();
        this.worker = undefined;
        this.sent.clear();
        for (const job of this.waiting.splice(0)) job.reject(reason);
        this.listener.busy(false);
    }

    forget(set: FileSet): void {
        if (this.sent.delete(set.id)) this.send({ kind: 'forget', set: set.id });
    }

    run(job: Job, sets: readonly FileSet[]): Promise<Outcome> {
        for (const set of sets.filter(({ id }) => !this.sent.has(id))) {
            this.send({ kind: 'keep', set });
            this.sent.add(set.id);
        }
        this.send({ kind: 'run', job, sets: sets.map(({ id }) => id) });
        this.listener.busy(true);
        return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
    }
}
