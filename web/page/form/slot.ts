// One place for files: the map, its game, the target, and so on.
import type { FileSet, NamedFile } from '../../shared/messages';
import { button, find, make } from '../dom';
import { prose } from './controls';
import { acceptDrops, fileInput } from './sources';

let lastSetId = 0;

/** One file or folder. */
interface Source extends FileSet {
    readonly name: string;
    /** As the command would name it. */
    readonly input: string;
}

export interface Note {
    readonly text: string;
    readonly isProblem?: boolean;
}

export interface SlotOwner {
    /** The names at the top of the tree that other slots have taken. */
    takenNames(slot: Slot): Set<string>;
    /** The user has brought files, which the slot is about to take. */
    receiving(slot: Slot): void;
    changed(): void;
}

export function topName(path: string): string {
    return path.split('/', 1).join();
}

function byTopName(files: readonly NamedFile[]): Map<string, NamedFile[]> {
    const groups = new Map<string, NamedFile[]>();
    for (const file of files) if (!groups.get(topName(file.path))?.push(file)) groups.set(topName(file.path), [file]);
    return groups;
}

export class Slot {
    sources: readonly Source[] = [];
    isExample = false;

    private readonly element: HTMLElement;
    private readonly list = make('ul', { className: 'sources' });
    private readonly note = make('p', { className: 'note', ariaLive: 'polite' });
    private readonly removeAll = button(
        'Remove all',
        () => {
            this.removeByHand(() => true);
        },
        'quiet remove-all',
    );
    /** What became of the last drop, until the next. */
    private remark: Note | undefined;
    private shownNote: Note | undefined;

    constructor(
        readonly id: string,
        private readonly owner: SlotOwner,
        private readonly holdsOne = false,
    ) {
        this.element = find(HTMLElement, `#${id}`);
        const buttons = [...this.picker('Folder…', true), ...this.picker('Files…', false), this.removeAll];
        this.element.append(this.list, this.note, make('div', { className: 'buttons' }, ...buttons));
        this.hold([]);
        acceptDrops(this.element, (files) => void this.receive(files));
    }

    /** Whether the chosen job has a use for it. */
    get isShown(): boolean {
        return !this.element.hidden;
    }

    get label(): string {
        return find(HTMLElement, 'legend span', this.element).textContent;
    }

    get isFilled(): boolean {
        return this.sources.length > 0;
    }

    get inputs(): string[] {
        return this.sources.map(({ input }) => input);
    }

    holds(path: string): boolean {
        return this.sources.some(({ input }) => `${path}/`.startsWith(`${input}/`));
    }

    async receive(listing: Promise<NamedFile[]>): Promise<void> {
        this.tell({ text: 'Listing the files…' });
        const files = await listing.catch(() => undefined);
        this.owner.receiving(this);
        if (files?.length) this.add(files);
        const trouble = files
            ? 'That folder is empty.'
            : 'The browser could not list those files. Drop one folder at a time, or use the buttons.';
        this.tell(files?.length ? undefined : { text: trouble, isProblem: true });
    }

    /** A name that the slot has already is replaced, since that is how a saved file is added again. */
    add(files: readonly NamedFile[], isExample = false): void {
        const taken = this.owner.takenNames(this);
        const groups = byTopName(files);
        // Two versions of a map have the same name, and all files share one tree.
        let aside = this.id;
        while (taken.has(aside)) aside += '2';
        const added = [...groups].map(([name, members]): Source => {
            const prefix = taken.has(name) ? `${aside}/` : '';
            const placed = members.map(({ path, file }) => ({ path: prefix + path, file }));
            return { id: ++lastSetId, name, input: prefix + name, files: placed };
        });
        const all = [...this.sources.filter(({ name }) => !groups.has(name)), ...added];

        this.hold(this.holdsOne ? all.slice(-1) : all.sort((a, b) => (a.input < b.input ? -1 : 1)));
        this.isExample = isExample;
    }

    remove(isGone: (source: Source) => boolean = () => true): void {
        this.hold(this.sources.filter((source) => !isGone(source)));
    }

    tell(remark: Note | undefined): void {
        this.remark = remark;
        this.owner.changed();
    }

    /** Shows what is known of the files, unless there is something to say about the last drop. */
    show(known: Note | undefined): void {
        const note = this.remark ?? (this.isFilled ? known : { text: this.element.dataset.hint ?? '' });
        if (note?.text === this.shownNote?.text) return;
        this.shownNote = note;
        this.note.replaceChildren(make('span', {}, ...prose(note?.text ?? '')));
        this.note.classList.toggle('problem', note?.isProblem === true);
    }

    private picker(label: string, webkitdirectory: boolean): HTMLElement[] {
        const input = fileInput(webkitdirectory, (files) => void this.receive(files));
        // A browser reports an empty folder as it does a dialog that was closed.
        input.oncancel = () => {
            if (webkitdirectory && (!this.isFilled || this.isExample))
                this.tell({ text: 'Nothing was added: no folder was chosen, or it is empty.', isProblem: true });
        };
        input.hidden = true;
        return [button(label, input.click.bind(input)), input];
    }

    private removeByHand(isGone: (source: Source) => boolean): void {
        this.remove(isGone);
        find(HTMLButtonElement, '.buttons button', this.element).focus();
        this.owner.changed();
    }

    private sourceView(source: Source): HTMLElement {
        const remove = button(
            '×',
            () => {
                this.removeByHand((other) => other === source);
            },
            'quiet remove',
        );
        remove.ariaLabel = remove.title = `Remove ${source.input}`;
        return make('li', {}, make('strong', {}, source.input), remove);
    }

    private hold(sources: readonly Source[]): void {
        this.sources = sources;
        this.isExample = false;
        this.remark = undefined;
        this.element.classList.toggle('filled', this.isFilled);
        this.list.replaceChildren(...sources.map((source) => this.sourceView(source)));
        this.removeAll.hidden = sources.length < 2;
    }
}
