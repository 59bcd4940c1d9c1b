// The page's side of a worker, which runs one job after another.
import type { Job } from '../shared/job';
import type { Catalogue, FileSet, Outcome, Progress, Reply, Request } from '../shared/messages';
import { embedded, unpacked } from './dom';

export class Cancelled extends Error {}

/** A job with the files that it may read. */
export interface Order {
    readonly job: Job;
    readonly sets: readonly FileSet[];
}

/** The same for two orders that give the same result. */
export function keyOf({ job, sets }: Order): string {
    return JSON.stringify([job, sets.map(({ id }) => id)]);
}

export interface Listener {
    /** `progress` is undefined until there is some to tell. */
    busy(isBusy: boolean, progress?: Progress): void;
    changed(set: number, path: string): void;
}

interface Task extends Order {
    resolve(outcome: Outcome): void;
    reject(error: Error): void;
}

export async function compileLibrary(): Promise<WebAssembly.Module> {
    return WebAssembly.compile(await unpacked('library').arrayBuffer());
}

export class Engine {
    private readonly script = URL.createObjectURL(new Blob([embedded('worker')], { type: 'text/javascript' }));
    private readonly sent = new Set<number>();
    /** The worker has the first. */
    private readonly tasks: Task[] = [];
    private worker: Worker | undefined;

    constructor(
        private readonly library: WebAssembly.Module,
        private readonly listener: Listener,
    ) {}

    start(): Promise<Catalogue> {
        return new Promise((resolve, reject) => {
            const worker = this.connect();
            worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
                if (data.kind === 'started') resolve(data.catalogue);
                else if (data.kind === 'failed') reject(new Error(data.reason));
            });
            worker.addEventListener('error', ({ message }) => {
                reject(new Error(message));
            });
        });
    }

    /** The signal cancels this job, and no other. */
    run(order: Order, signal: AbortSignal): Promise<Outcome> {
        return new Promise((resolve, reject) => {
            const task = { ...order, resolve, reject };
            signal.addEventListener('abort', () => {
                this.drop(task, new Cancelled());
            });
            if (signal.aborted) reject(new Cancelled());
            else if (this.tasks.push(task) === 1) this.begin();
        });
    }

    /** Lets the worker forget all other files. */
    keepOnly(sets: readonly FileSet[]): void {
        const kept = new Set(sets.map(({ id }) => id));
        for (const set of this.sent) if (!kept.has(set) && this.sent.delete(set)) this.send({ kind: 'forget', set });
    }

    private connect(): Worker {
        if (this.worker) return this.worker;
        this.worker = new Worker(this.script);
        this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
            this.receive(data);
        };
        this.worker.onerror = ({ message }) => {
            if (this.tasks[0])
                this.drop(this.tasks[0], new Error(message || 'the worker stopped, perhaps for lack of memory'));
        };
        this.send({ kind: 'start', library: this.library });
        return this.worker;
    }

    private send(request: Request): void {
        this.connect().postMessage(request);
    }

    private begin(): void {
        const [task] = this.tasks;
        this.listener.busy(task !== undefined);
        if (!task) return;
        for (const set of task.sets.filter(({ id }) => !this.sent.has(id))) {
            this.send({ kind: 'keep', set });
            this.sent.add(set.id);
        }
        this.send({ kind: 'run', job: task.job, sets: task.sets.map(({ id }) => id) });
    }

    private receive(reply: Reply): void {
        if (reply.kind === 'progress') this.listener.busy(true, reply.progress);
        if (reply.kind === 'changed') this.listener.changed(reply.set, reply.path);
        if (reply.kind === 'done') this.tasks.shift()?.resolve(reply.outcome);
        if (reply.kind === 'failed') this.tasks.shift()?.reject(new Error(reply.reason));
        if (reply.kind === 'done' || reply.kind === 'failed') this.begin();
    }

    private drop(task: Task, reason: Error): void {
        const position = this.tasks.indexOf(task);
        if (position < 0) return;
        this.tasks.splice(position, 1);
        task.reject(reason);
        if (position > 0 || !this.worker) return;
        // A worker that is computing hears no messages, so it is replaced.
        this.worker.onmessage = null;
        this.worker.terminate();
        this.worker = undefined;
        this.sent.clear();
        this.begin();
    }
}
