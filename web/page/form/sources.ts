// Where files come from: a drop, a picker, or the page itself. None is read here.
import type { NamedFile } from '../../shared/messages';
import { bytesOf, make, unpacked } from '../dom';

async function filesBelow(entry: FileSystemEntry): Promise<NamedFile[]> {
    if (entry.isFile) {
        const file = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
        return [{ path: entry.fullPath.slice(1), file }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const entries: FileSystemEntry[] = [];
    for (let batch; (batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))).length > 0; )
        entries.push(...batch);
    return (await Promise.all(entries.map(filesBelow))).flat();
}

async function droppedFiles(transfer: DataTransfer): Promise<NamedFile[]> {
    const found = Array.from(transfer.items, async (item) => {
        const entry = item.webkitGetAsEntry();
        const file = item.getAsFile();
        return entry?.isDirectory ? filesBelow(entry) : file ? [{ path: file.name, file }] : [];
    });
    return (await Promise.all(found)).flat();
}

function pickedFiles(input: HTMLInputElement): NamedFile[] {
    return Array.from(input.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

export async function exampleFiles(): Promise<NamedFile[]> {
    const contents = (await unpacked('example').json()) as Record<string, string>;
    return Object.entries(contents).map(([path, content]) => ({ path, file: new Blob([bytesOf(content)]) }));
}

type Receiver = (files: Promise<NamedFile[]>) => void;

export function fileInput(webkitdirectory: boolean, receive: Receiver): HTMLInputElement {
    const input = make('input', { type: 'file', multiple: true, webkitdirectory });
    input.onchange = () => {
        receive(Promise.resolve(pickedFiles(input)));
        input.value = '';
    };
    return input;
}

/**
 * Chromium lets no page that was opened from disk list a dropped folder, but it does let a folder input take one. So an
 * invisible one covers the element during a drag.
 */
export function acceptDrops(element: HTMLElement, receive: Receiver): void {
    const catcher = Object.assign(fileInput(true, receive), { className: 'catcher' });
    // No file is what the input had before, so to it an empty folder is no change.
    catcher.oncancel = () => {
        receive(Promise.resolve([]));
    };
    if (location.protocol === 'file:') element.append(catcher);
    element.ondragenter = element.ondragover = (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        if (event.target !== catcher) event.preventDefault();
        event.stopPropagation();
        element.classList.add('dropping');
    };
    element.ondragleave = ({ relatedTarget }) => {
        if (!element.contains(relatedTarget as Node | null)) element.classList.remove('dropping');
    };
    element.ondrop = (event) => {
        const transfer = event.dataTransfer;
        if (!transfer?.types.includes('Files')) return;
        setTimeout(() => {
            element.classList.remove('dropping');
        });
        const isOneFolder = transfer.items.length === 1 && transfer.items[0]?.webkitGetAsEntry()?.isDirectory;
        if (isOneFolder && event.target === catcher) return;
        event.preventDefault();
        receive(droppedFiles(transfer));
    };
}

/** Elsewhere, the browser would leave the page to show the file. */
export function refuseOtherDrops(): void {
    document.ondragover = (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.dataTransfer.dropEffect = 'none';
    };
}
