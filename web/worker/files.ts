// The user's files, read only where the library asks.
import type { FileSet, NamedFile } from '../shared/messages';

// Each read is a trip to another process, which costs about as much as copying a block.
const BLOCK_BYTES = 64 << 10;
const CACHE_BYTES = 128 << 20;

export interface LazyFile extends NamedFile {
    readonly set: number;
    readonly size: number;
    readonly blocks: Map<number, Uint8Array>;
}

export class Files {
    bytesRead = 0;
    private cachedBytes = 0;
    private readonly sets = new Map<number, LazyFile[]>();
    private readonly reader = new FileReaderSync();

    /** `onChange` hears of a file that is no longer what the user added. */
    constructor(private readonly onChange: (file: LazyFile) => void) {}

    /** WebKit gives no file to the worker of a page that is opened from disk. */
    canRead(): boolean {
        try {
            return this.reader.readAsText(new Blob(['?'])) === '?';
        } catch {
            return false;
        }
    }

    keep({ id, files }: FileSet): void {
        this.sets.set(
            id,
            files.map((named) => ({ ...named, set: id, size: named.file.size, blocks: new Map() })),
        );
    }

    forget(set: number): void {
        this.sets.delete(set);
    }

    of(sets: readonly number[]): LazyFile[] {
        return sets.flatMap((set) => this.sets.get(set) ?? []);
    }

    private load(lazy: LazyFile, first: number, last: number): void {
        if (this.cachedBytes > CACHE_BYTES) {
            for (const other of this.of([...this.sets.keys()])) other.blocks.clear();
            this.cachedBytes = 0;
        }
        const isWhole = first === 0 && (last + 1) * BLOCK_BYTES >= lazy.size;
        const part = isWhole ? lazy.file : lazy.file.slice(first * BLOCK_BYTES, (last + 1) * BLOCK_BYTES);
        const bytes = new Uint8Array(this.reader.readAsArrayBuffer(part));
        for (let at = 0; at < bytes.length; at += BLOCK_BYTES)
            lazy.blocks.set(first + at / BLOCK_BYTES, bytes.subarray(at, at + BLOCK_BYTES));
        this.cachedBytes += bytes.length;
        this.bytesRead += bytes.length;
    }

    /** Fills `out` from `offset` on. False if the browser would not give the bytes. */
    read(lazy: LazyFile, offset: number, out: Uint8Array): boolean {
        const last = Math.floor((offset + out.length - 1) / BLOCK_BYTES);
        for (let done = 0; done < out.length; ) {
            const index = Math.floor((offset + done) / BLOCK_BYTES);
            try {
                if (!lazy.blocks.has(index)) this.load(lazy, index, last);
            } catch (error) {
                if (!(error instanceof DOMException)) throw error;
                this.onChange(lazy);
            }
            const start = (offset + done) % BLOCK_BYTES;
            const piece = lazy.blocks.get(index)?.subarray(start, start + out.length - done);
            if (!piece?.length) return false;
            out.set(piece, done);
            done += piece.length;
        }
        return true;
    }

    /** A browser refuses a file that was saved since it was picked. The cache must not hide that. */
    async verify(files: readonly LazyFile[]): Promise<void> {
        for (const lazy of files.filter(({ blocks }) => blocks.size > 0)) {
            try {
                await lazy.file.slice(0, 1).arrayBuffer();
            } catch {
                lazy.blocks.clear();
                this.onChange(lazy);
            }
        }
    }
}
