// What emscripten makes of libide: the functions of ide.h and ide_convert.h that the page uses, and zlib's crc32().
declare module 'libide' {
    type Pointer = number;
    type Status = import('../shared/messages').Status;

    export interface Exports {
        readonly HEAPU8: Uint8Array<ArrayBuffer>;
        readonly HEAPU32: Uint32Array<ArrayBuffer>;
        addFunction(callback: (...values: never[]) => number, signature: string): Pointer;
        _malloc(size: number): Pointer;
        _crc32(crc: number, data: Pointer, size: number): number;

        _ide_version(): Pointer;
        _ide_list(list: Pointer, index: number): Pointer;
        _ide_detail(list: Pointer, name: Pointer, detail: Pointer): Pointer;
        _ide_game_number(game: Pointer, name: Pointer): number;
        _ide_map_new(): Pointer;
        _ide_set_option(map: Pointer, name: Pointer, value: Pointer): Status;
        _ide_set_sink(map: Pointer, sink: Pointer, context: number): void;
        _ide_set_file_sink(map: Pointer, sink: Pointer, context: number): void;
        _ide_set_progress(map: Pointer, progress: Pointer, context: number): void;
        _ide_add_path(map: Pointer, path: Pointer): Status;
        _ide_provide_source(map: Pointer, path: Pointer, size: bigint, source: Pointer, context: number): Status;
        _ide_run(map: Pointer, verb: Pointer): Status;

        _ide_first(map: Pointer, section: Pointer): Pointer;
        _ide_next(map: Pointer, record: Pointer): Pointer;
        _ide_record_origin(record: Pointer, line: Pointer): Pointer;
        _ide_get_number(record: Pointer, field: Pointer): number;
        _ide_get_text(record: Pointer, field: Pointer): Pointer;
        _ide_get_lod(record: Pointer): Pointer;

        _ide_diagnostic_at(map: Pointer, index: number): Pointer;
        _ide_diagnostic_is_allowed(map: Pointer, diagnostic: Pointer): number;
        _ide_diagnostic_severity(diagnostic: Pointer): Pointer;
        _ide_diagnostic_code(diagnostic: Pointer): Pointer;
        _ide_diagnostic_message(diagnostic: Pointer): Pointer;
        _ide_diagnostic_file(diagnostic: Pointer): Pointer;
        _ide_diagnostic_line(diagnostic: Pointer): number;
        _ide_diagnostic_row(diagnostic: Pointer, length: Pointer, mark: Pointer, markLength: Pointer): Pointer;

        _ide_fact_at(map: Pointer, index: number): Pointer;
        _ide_fact_topic(fact: Pointer): Pointer;
        _ide_fact_name(fact: Pointer): Pointer;
        _ide_fact_text(fact: Pointer): Pointer;
        _ide_fact_number(fact: Pointer, index: number): number;
    }

    export default function create(settings: {
        instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
    }): Promise<Exports>;
}
