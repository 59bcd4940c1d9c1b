// The worker: it keeps the user's files, and runs one job after another.
import type { Reply, Request } from '../shared/messages';
import { Files } from './files';
import { Library } from './library';
import { Run } from './run';

const reply = (message: Reply) => {
    postMessage(message);
};
const files = new Files(({ set, path }) => {
    reply({ kind: 'changed', set, path });
});
let compiled: WebAssembly.Module;
let queue = Promise.resolve();

async function serve(request: Request): Promise<void> {
    switch (request.kind) {
        case 'start':
            if (!files.canRead()) throw new Error('this browser does not let it read files');
            compiled = request.library;
            reply({ kind: 'started', catalogue: (await Library.start(compiled)).catalogue() });
            break;
        case 'keep':
            files.keep(request.set);
            break;
        case 'forget':
            files.forget(request.set);
            break;
        case 'run': {
            const provided = files.of(request.sets);
            const run = new Run(await Library.start(compiled), request.job, files, provided, (progress) => {
                reply({ kind: 'progress', progress });
            });
            reply({ kind: 'done', outcome: run.finish() });
            if (request.job.verb !== 'info') void files.verify(provided);
        }
    }
}

function reasonOf(error: unknown): string {
    const message = error instanceof Error ? error.message : String(error);
    return /memory|allocat/i.test(message) ? 'memory ran out; cut the map, or use the command' : message;
}

onmessage = ({ data }: MessageEvent<Request>) => {
    queue = queue
        .then(() => serve(data))
        .catch((error: unknown) => {
            reply({ kind: 'failed', reason: reasonOf(error) });
        });
};
