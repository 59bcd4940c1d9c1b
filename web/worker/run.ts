// Runs a job with the calls that the command would make.
import type { Job } from '../shared/job';
import { type Outcome, type Progress, type Scene, Status } from '../shared/messages';
import type { Files, LazyFile } from './files';
import type { Library } from './library';
import { Output } from './output';
import { sceneOf } from './scene';

const PROGRESS_MILLISECONDS = 80;

/** The options that the command keeps to itself. */
const OWN_OPTIONS = ['to', 'output', 'report'];

const UNSURE_CODES = ['game-ambiguous', 'game-assumed'];

export class Run {
    /** The map whose diagnostics are the job's. */
    private map = 0;
    private readonly output = new Output();
    private readonly decoder = new TextDecoder();
    private status = Status.Ok;
    private text = '';
    private scene: Scene | undefined;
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

    /** Whether a folder counts as an install or a mod, and not as all the files in it. */
    private readsAsLoaded(): boolean {
        const { verb, options } = this.job;
        return verb === 'convert' ? options.some(([name, value]) => name === 'to' && value === 'svg') : verb !== 'diff';
    }

    private read(inputs: readonly string[], game = 0): number {
        const { library } = this;
        const map = library.c._ide_map_new();

        if (!map) throw new RangeError('memory ran out');
        this.map = map;
        this.connect(map);
        for (const [name, value] of this.job.options)
            if (!OWN_OPTIONS.includes(name))
                this.step(() => library.c._ide_set_option(map, library.pointer(name), library.pointer(value)));
        if (this.readsAsLoaded()) this.step(() => library.c._ide_set_option(map, library.pointer('as-loaded'), 0));
        if (game) this.step(() => library.c._ide_set_option(map, library.pointer('from'), game));
        for (const input of inputs) this.step(() => library.c._ide_add_path(map, library.pointer(input)));
        this.step(() => library.c._ide_import(map));
        return map;
    }

    /** As a C string, the value of the option that `fits`, or NULL. */
    private value(option: string, fits: (value: number) => boolean = () => true): number {
        const values = this.job.options.filter(([name]) => name === option);
        return values.map(([, value]) => this.library.pointer(value)).find(fits) ?? 0;
    }

    private format(): number {
        return this.value('to', (value) => !this.library.c._ide_game_name(value));
    }

    private info(): void {
        const map = this.read(this.job.inputs);
        this.step(() => this.library.c._ide_describe(map, this.format()));
        if (this.status === Status.Ok)
            this.scene = sceneOf(
                this.library,
                map,
                (JSON.parse(this.text) as { rows: Record<string, Record<string, number>> }).rows,
            );
    }

    private check(): void {
        const { c } = this.library;
        const map = this.read(this.job.inputs);
        this.step(() => c._ide_check(map));
        const written = c._ide_write_report(map, this.value('report'));
        this.step(() => written);
    }

    private convert(): void {
        const { library, job } = this;
        const { c } = library;
        const map = this.read(job.inputs);
        const game = this.value('to', (value) => c._ide_game_name(value) !== 0);

        if (job.verb === 'port') this.step(() => c._ide_port_mod(map, game));
        else if (game || job.options.some(([name]) => library.detail('options', name, 'port')))
            this.step(() => c._ide_port(map, game));
        this.step(() => c._ide_export(map, this.format(), this.value('output')));
        if (this.status === Status.Ok || this.status === Status.Refused)
            this.text = library.text(c._ide_port_summary(map)) ?? '';
    }

    private diff(): void {
        const { library, job } = this;
        const isUnsure = (map: number) => library.findings(map).some(({ code }) => UNSURE_CODES.includes(code));
        const sides = job.inputs.map((input) => {
            this.status = Status.Ok;
            return { input, map: this.read([input]), status: this.status as Status };
        });
        // One side may tell the game where the other does not.
        const sure = sides.find(({ map, status }) => status === Status.Ok && !isUnsure(map));
        for (const side of sides.filter(({ map }) => sure && isUnsure(map))) {
            this.status = Status.Ok;
            side.map = this.read([side.input], library.c._ide_game(sure?.map ?? 0));
            side.status = this.status;
        }
        const [oldMap = 0, newMap = 0] = sides.map(({ map }) => map);
        const failed = sides.find(({ status }) => status !== Status.Ok);
        this.status = failed?.status ?? Status.Ok;
        this.map = failed?.map ?? newMap;
        // Once for the download, and once for the page's own list.
        this.step(() => library.c._ide_diff(oldMap, newMap, this.format(), this.value('output')));
        this.step(() => library.c._ide_diff(oldMap, newMap, library.pointer('json'), 0));
    }

    finish(): Outcome {
        const { verb } = this.job;

        this[verb === 'port' ? 'convert' : verb]();
        // A check's report is wanted most when it has errors.
        const hasOutput = this.status === Status.Ok || (verb === 'check' && this.status !== Status.SystemError);
        return {
            status: this.status,
            findings: this.library.findings(this.map),
            text: this.text,
            download: hasOutput ? this.output.download() : undefined,
            scene: this.scene,
            bytesRead: this.files.bytesRead,
        };
    }
}
