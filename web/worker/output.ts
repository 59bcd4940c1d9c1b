// Collects the files of a result, and makes one download of them.
import type { Download } from '../shared/messages';

// A browser may keep a Blob on disk, which an array cannot be.
const HELD_BYTES = 32 << 20;
const MOST_ZIP_BYTES = 0xffffffff;
const MOST_ZIP_FILES = 0xffff;

type Field = readonly [bytes: 2 | 4, value: number];

export interface Written {
    readonly path: string;
    parts: BlobPart[];
    size: number;
    crc: number;
}

function packed(fields: readonly Field[]): Uint8Array<ArrayBuffer> {
    return Uint8Array.from(
        fields.flatMap(([bytes, value]) => [0, 8, 16, 24].slice(0, bytes).map((bit) => value >>> bit)),
    );
}

/** Stored, not compressed: the zip goes no further than the user's own disk. */
function zip(files: readonly Written[]): Blob {
    const VERSION = 10,
        UTF8_NAMES = 1 << 11,
        STORED = 0,
        MIDNIGHT = 0;
    const today = new Date();
    const date = ((today.getFullYear() - 1980) << 9) | ((today.getMonth() + 1) << 5) | today.getDate();
    const body: BlobPart[][] = [];
    const directory: Uint8Array<ArrayBuffer>[] = [];
    let offset = 0;

    for (const { path, parts, size, crc } of files) {
        const name = new TextEncoder().encode(path);
        const facts: Field[] = [
            [2, VERSION],
            [2, UTF8_NAMES],
            [2, STORED],
            [2, MIDNIGHT],
            [2, date],
            [4, crc],
            [4, size],
            [4, size],
            [2, name.length],
            [2, 0],
        ];
        const header = packed([[4, 0x04034b50], ...facts]);
        body.push([header, name], parts);
        // Made on Unix, for only then does Info-ZIP trust the UTF-8 flag; the last but one is the file's mode.
        directory.push(
            packed([[4, 0x02014b50], [2, 0x031e], ...facts, [2, 0], [2, 0], [2, 0], [4, 0o100644 << 16], [4, offset]]),
            name,
        );
        offset += header.length + name.length + size;
    }
    if (offset > MOST_ZIP_BYTES || files.length > MOST_ZIP_FILES)
        throw new Error('the result is too large for a zip; cut the map, or use the command');
    const directorySize = directory.reduce((sum, part) => sum + part.length, 0);
    const end = packed([
        [4, 0x06054b50],
        [4, 0],
        [2, files.length],
        [2, files.length],
        [4, directorySize],
        [4, offset],
        [2, 0],
    ]);
    return new Blob([...body.flat(), ...directory, end], { type: 'application/zip' });
}

export class Output {
    private readonly files: Written[] = [];
    private open: Written | undefined;
    private heldBytes = 0;

    /** The file that is being written, or else a new one. */
    file(path: () => string): Written {
        if (!this.open) this.files.push((this.open = { path: path(), parts: [], size: 0, crc: 0 }));
        return this.open;
    }

    add(file: Written, bytes: Uint8Array<ArrayBuffer>, crc: number): void {
        file.parts.push(bytes);
        file.size += bytes.length;
        file.crc = crc;
        this.heldBytes += bytes.length;
        if (this.heldBytes < HELD_BYTES) return;
        for (const held of this.files) if (!(held.parts.at(-1) instanceof Blob)) held.parts = [new Blob(held.parts)];
        this.heldBytes = 0;
    }

    close(): void {
        this.open = undefined;
    }

    /** One file as it is, or several as a zip that is named after their folder. */
    download(): Download | undefined {
        const [first] = this.files;
        const fileCount = this.files.length;
        if (!first) return undefined;
        const names = first.path.split('/');
        return fileCount === 1
            ? { name: names.at(-1) ?? '', content: new Blob(first.parts), fileCount }
            : { name: `${names[0] ?? ''}.zip`, content: zip(this.files), fileCount };
    }
}
