// What the page and the worker send each other.
import type { Job } from './job';

export interface NamedFile {
    readonly path: string;
    readonly file: Blob;
}

/** A file or a folder that the user has added. */
export interface FileSet {
    readonly id: number;
    readonly files: readonly NamedFile[];
}

export interface Described {
    readonly name: string;
    readonly help: string;
}

export interface OptionFacts extends Described {
    /** What the value looks like, or undefined for a switch. */
    readonly value: string | undefined;
    readonly verbs: readonly string[];
    readonly choices: readonly string[];
    readonly isRepeatable: boolean;
}

export interface GameFacts extends Described {
    /** The height of its sea, and its edge. Both are undefined where they are not known. */
    readonly sea: number | undefined;
    readonly world: Box | undefined;
}

export interface FormatFacts extends Described {
    /** The game of the server that it is for, if it is for one. */
    readonly serverGame: string | undefined;
}

export interface CodeFacts {
    readonly cause: string;
    readonly cure: string;
    /** Its rank among the codes; the lowest harms most. */
    readonly harm: number;
}

/** The library's tables. */
export interface Catalogue {
    readonly version: string;
    readonly games: readonly GameFacts[];
    readonly outputs: readonly FormatFacts[];
    readonly options: readonly OptionFacts[];
    readonly codes: ReadonlyMap<string, CodeFacts>;
}

export interface Finding {
    readonly severity: string;
    readonly code: string;
    readonly message: string;
    readonly file: string | undefined;
    readonly line: number;
    /** The source line, divided at the field that is at fault. */
    readonly row: readonly [before: string, marked: string, after: string] | undefined;
}

/** One line of a port's summary. docs/library.md lists the topics. */
export interface Fact {
    readonly topic: string;
    readonly name: string;
    readonly text: string;
    readonly numbers: readonly [number, number, number];
}

/** What `gtamap info --to json` writes. */
export interface Info {
    readonly game: string;
    readonly game_reason: string;
    readonly rows: Record<string, Record<string, number>>;
    readonly stores: Record<string, { readonly used: number; readonly allowed: number; readonly description: string }>;
}

export type Point = readonly [x: number, y: number];
export type Box = readonly [x1: number, y1: number, x2: number, y2: number];

/** A map as points. The arrays have one item for each row that has a position. */
export interface Dots {
    readonly x: Float32Array;
    readonly y: Float32Array;
    readonly z: Float32Array;
    readonly kind: Uint8Array;
    /** NaN for a row without a model's id. */
    readonly id: Float32Array;
    readonly name: Uint32Array;
    readonly names: readonly string[];
    /** Where each was read: an index into `files`, and a line. */
    readonly file: Uint32Array;
    readonly line: Uint32Array;
    readonly files: readonly string[];
    readonly boxes: readonly Box[];
    /** For rows without a position that are about a model: its index in `names`, by "file:line". */
    readonly modelAt: ReadonlyMap<string, number>;
}

export enum DotKind {
    Placement,
    Lod,
    Other,
}

/** The library's ide_status. */
export enum Status {
    Ok = 0,
    BadData = 1,
    BadUsage = 2,
    Refused = 3,
    SystemError = 4,
}

export interface Download {
    readonly name: string;
    readonly content: Blob;
    readonly fileCount: number;
}

export interface Outcome {
    readonly status: Status;
    /** The option whose value the library would not take. */
    readonly badOption: string | undefined;
    readonly findings: readonly Finding[];
    readonly facts: readonly Fact[];
    /** What the command would print: the JSON of info or diff. */
    readonly text: string;
    readonly download: Download | undefined;
    readonly dots: Dots | undefined;
    /** By this job and all before it. */
    readonly bytesRead: number;
}

export interface Progress {
    readonly file: string;
    readonly done: number;
    readonly total: number;
}

export type Request =
    | { readonly kind: 'start'; readonly library: WebAssembly.Module }
    | { readonly kind: 'keep'; readonly set: FileSet }
    | { readonly kind: 'forget'; readonly set: number }
    | { readonly kind: 'run'; readonly job: Job; readonly sets: readonly number[] };

/** Each "run" is answered, in order, by one "done" or "failed". */
export type Reply =
    | { readonly kind: 'started'; readonly catalogue: Catalogue }
    | { readonly kind: 'progress'; readonly progress: Progress }
    | { readonly kind: 'done'; readonly outcome: Outcome }
    | { readonly kind: 'failed'; readonly reason: string }
    | { readonly kind: 'changed'; readonly set: number; readonly path: string };
