// One instance of libide. Each job gets its own, and dropping it frees everything at once.
import create, { type Exports } from 'libide';
import type { Catalogue, Described, Fact, Finding, GameFacts } from '../shared/messages';

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Library {
    /** Three size_t for functions that return more than one value. */
    readonly results: number;
    private readonly pointers = new Map<string, number>();
    private readonly texts = new Map<number, string>();

    private constructor(readonly c: Exports) {
        this.results = this.allocate(3 * Uint32Array.BYTES_PER_ELEMENT);
    }

    static async start(compiled: WebAssembly.Module): Promise<Library> {
        const exports = await create({
            instantiateWasm(imports, receive) {
                receive(new WebAssembly.Instance(compiled, imports));
                return {};
            },
        });
        return new Library(exports);
    }

    private allocate(size: number): number {
        const pointer = this.c._malloc(size);
        if (!pointer) throw new RangeError('memory ran out');
        return pointer;
    }

    /** A C string, or NULL. */
    pointer(text: string | undefined): number {
        if (text === undefined) return 0;
        let pointer = this.pointers.get(text);
        if (pointer === undefined) {
            const bytes = encoder.encode(`${text}\0`);
            pointer = this.allocate(bytes.length);
            this.c.HEAPU8.set(bytes, pointer);
            this.pointers.set(text, pointer);
        }
        return pointer;
    }

    result(index: number): number {
        return this.c.HEAPU32[this.results / Uint32Array.BYTES_PER_ELEMENT + index] ?? 0;
    }

    slice(start: number, end: number): string {
        return start === end ? '' : decoder.decode(this.c.HEAPU8.subarray(start, end));
    }

    text(pointer: number): string | undefined {
        return pointer ? this.slice(pointer, this.c.HEAPU8.indexOf(0, pointer)) : undefined;
    }

    /** The same for a string that lives as long as its map, and so is decoded only once. */
    lastingText(pointer: number): string | undefined {
        let text = this.texts.get(pointer);
        if (text === undefined && (text = this.text(pointer)) !== undefined) this.texts.set(pointer, text);
        return text;
    }

    list(list: string): string[] {
        const names: string[] = [];
        for (let name; (name = this.text(this.c._ide_list(this.pointer(list), names.length))); ) names.push(name);
        return names;
    }

    detail(list: string, name: string, detail: string): string | undefined {
        return this.text(this.c._ide_detail(this.pointer(list), this.pointer(name), this.pointer(detail)));
    }

    private surroundings(game: string): Pick<GameFacts, 'sea' | 'world'> {
        const number = (name: string) => this.c._ide_game_number(this.pointer(game), this.pointer(name));
        return Number.isNaN(number('sea'))
            ? { sea: undefined, world: undefined }
            : { sea: number('sea'), world: [number('min_x'), number('min_y'), number('max_x'), number('max_y')] };
    }

    catalogue(): Catalogue {
        const described = (list: string, name: string): Described => ({
            name,
            help: this.detail(list, name, 'help') ?? '',
        });
        const words = (option: string, detail: string) => this.detail('options', option, detail)?.split(' ') ?? [];
        return {
            version: this.text(this.c._ide_version()) ?? '',
            games: this.list('games').map((name) => ({ ...described('games', name), ...this.surroundings(name) })),
            outputs: this.list('outputs').map((name) => ({
                ...described('formats', name),
                serverGame: this.detail('formats', name, 'server'),
            })),
            options: this.list('options').map((name) => ({
                ...described('options', name),
                value: this.detail('options', name, 'value'),
                verbs: words(name, 'verbs'),
                choices: words(name, 'choices').flatMap((word) =>
                    word.startsWith('@') ? this.list(word.slice(1)) : word,
                ),
                isRepeatable: this.detail('options', name, 'repeatable') !== undefined,
            })),
            codes: new Map(
                this.list('codes').map((name) => [
                    name,
                    {
                        cause: described('codes', name).help,
                        cure: this.detail('codes', name, 'cure') ?? '',
                        harm: Number(this.detail('codes', name, 'harm') ?? 0),
                    },
                ]),
            ),
        };
    }

    private row(diagnostic: number): Finding['row'] {
        const size = Uint32Array.BYTES_PER_ELEMENT;
        const start = this.c._ide_diagnostic_row(
            diagnostic,
            this.results,
            this.results + size,
            this.results + 2 * size,
        );
        if (!start || this.result(0) === 0) return undefined;
        const mark = start + this.result(1);
        const after = mark + this.result(2);
        return [this.slice(start, mark), this.slice(mark, after), this.slice(after, start + this.result(0))];
    }

    findings(map: number): Finding[] {
        const { c } = this;
        const findings: Finding[] = [];
        for (let index = 0, found; (found = c._ide_diagnostic_at(map, index)); index++) {
            if (c._ide_diagnostic_is_allowed(map, found)) continue;
            findings.push({
                severity: this.lastingText(c._ide_diagnostic_severity(found)) ?? '',
                code: this.lastingText(c._ide_diagnostic_code(found)) ?? '',
                message: this.lastingText(c._ide_diagnostic_message(found)) ?? '',
                file: this.lastingText(c._ide_diagnostic_file(found)),
                line: c._ide_diagnostic_line(found),
                row: this.row(found),
            });
        }
        return findings;
    }

    facts(map: number): Fact[] {
        const { c } = this;
        const facts: Fact[] = [];
        for (let fact: number; (fact = c._ide_fact_at(map, facts.length)); )
            facts.push({
                topic: this.text(c._ide_fact_topic(fact)) ?? '',
                name: this.text(c._ide_fact_name(fact)) ?? '',
                text: this.text(c._ide_fact_text(fact)) ?? '',
                numbers: [c._ide_fact_number(fact, 0), c._ide_fact_number(fact, 1), c._ide_fact_number(fact, 2)],
            });
        return facts;
    }
}
