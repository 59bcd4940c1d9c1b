// Runs a job with the one call that the command makes too.
import type { Job } from '../shared/job';
import { type Info, type Outcome, type Progress, Status } from '../shared/messages';
import { dotsOf } from './dots';
import type { Files, LazyFile } from './files';
import type { Library } from './library';
import { Output } from './output';

const PROGRESS_MILLISECONDS = 80;

export class Run {
    private readonly output = new Output();
    private readonly decoder = new TextDecoder();
    private status = Status.Ok;
    private text = '';
    private progressSent = performance.now();

    constructor(
        private readonly library: Library,
        private readonly job: Job,
        private readonly files: Files,
        private readonly provided: readonly LazyFile[],
        private readonly onProgress: (progress: Progress) => void,
    ) {}

    /** Makes the call, unless one has failed. */
    private step(call: () => Status): void {
        if (this.status === Status.Ok) this.status = call();
    }

    private connect(map: number): void {
        const { library, output } = this;
        const { c } = library;
        const sink = (_: number, data: number, size: number) => {
            this.text += this.decoder.decode(c.HEAPU8.subarray(data, data + size), { stream: true });
            return 1;
        };
        const fileSink = (_: number, path: number, data: number, size: number) => {
            const file = output.file(() => library.text(path) ?? '');
            if (data) output.add(file, c.HEAPU8.slice(data, data + size), c._crc32(file.crc, data, size));
            else output.close();
            return 1;
        };
        const progress = (_: number, file: number, done: number, total: number) => {
            if (performance.now() - this.progressSent >= PROGRESS_MILLISECONDS) {
                this.onProgress({ file: library.text(file) ?? '', done, total });
                this.progressSent = performance.now();
            }
            return 1;
        };
        const read = (index: number, offset: bigint, data: number, size: number) => {
            const file = this.provided[index];
            return Number(file && this.files.read(file, Number(offset), c.HEAPU8.subarray(data, data + size)));
        };
        const source = c.addFunction(read, 'iijii');

        c._ide_set_sink(map, c.addFunction(sink, 'iiii'), 0);
        c._ide_set_file_sink(map, c.addFunction(fileSink, 'iiiii'), 0);
        c._ide_set_progress(map, c.addFunction(progress, 'iiiii'), 0);
        this.provided.forEach(({ path, size }, index) => {
            this.step(() => c._ide_provide_source(map, library.pointer(path), BigInt(size), source, index));
        });
    }

    finish(): Outcome {
        const { library, job } = this;
        const { c } = library;
        const map = c._ide_map_new();

        if (!map) throw new RangeError('memory ran out');
        this.connect(map);
        const badOption = job.options.find(([name, value]) => {
            this.step(() => c._ide_set_option(map, library.pointer(name), library.pointer(value)));
            return this.status === Status.BadUsage;
        })?.[0];
        for (const input of job.inputs) this.step(() => c._ide_add_path(map, library.pointer(input)));
        this.step(() => c._ide_run(map, library.pointer(job.verb)));

        const { status, text } = this;
        const isDescribed = job.verb === 'info' && status === Status.Ok;
        return {
            status,
            badOption,
            findings: library.findings(map),
            facts: library.facts(map),
            text,
            download: status === Status.SystemError ? undefined : this.output.download(),
            dots: isDescribed ? dotsOf(library, map, (JSON.parse(text) as Pick<Info, 'rows'>).rows) : undefined,
            bytesRead: this.files.bytesRead,
        };
    }
}
