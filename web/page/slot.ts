// One place for files: the map, its game, the target, and so on.
import type { FileSet, NamedFile } from '../shared/messages';
import { button, counted, find, make } from './dom';
import { acceptDrops, fileInput } from './sources';
import type { Survey } from './survey';

let lastSetId = 0;

function topNames(files: readonly NamedFile[]): string[] {
    return [...new Set(files.map(({ path }) => path.split('/', 1).join()))].sort();
}

export class Slot {
    set: FileSet | undefined;
    /** The files and folders that were given, as the command would name them. */
    inputs: string[] = [];
    survey: Survey | undefined;
    /** The survey that is wanted. One that comes back under another key is out of date. */
    surveyKey = '';

    private readonly element: HTMLElement;
    private readonly name = make('strong');
    private readonly note = make('span', { className: 'note' });
    private readonly remove: HTMLButtonElement;

    constructor(
        readonly id: string,
        private readonly others: () => Slot[],
        private readonly onChange: (previous: FileSet | undefined) => void,
    ) {
        this.element = find(HTMLElement, `#${id}`);
        this.remove = button(
            'Remove',
            () => {
                this.fill([]);
                find(HTMLButtonElement, 'button', this.element).focus();
            },
            'quiet remove',
        );
        const content = make('p', { className: 'content' }, this.name, this.note);
        content.setAttribute('aria-live', 'polite');
        this.element.append(
            content,
            make(
                'div',
                { className: 'buttons' },
                ...this.picker('Folder…', true),
                ...this.picker('Files…', false),
                this.remove,
            ),
        );
        this.show();
        acceptDrops(this.element, (files) => void this.receive(files));
    }

    /** Whether the chosen job has a use for it. */
    get isShown(): boolean {
        return !this.element.hidden;
    }

    private picker(label: string, webkitdirectory: boolean): HTMLElement[] {
        const input = fileInput(webkitdirectory, (files) => void this.receive(files));
        input.hidden = true;
        return [
            button(label, () => {
                input.click();
            }),
            input,
        ];
    }

    async receive(listing: Promise<NamedFile[]>): Promise<void> {
        this.say('Listing the files…');
        try {
            const files = await listing;
            if (files.length > 0) this.fill(files);
            else this.say('That folder is empty.', true);
        } catch {
            this.say('The browser could not list those files. Drop one folder at a time, or use the buttons.', true);
        }
    }

    fill(given: readonly NamedFile[]): void {
        // Two versions of a map have the same name, and all files share one tree.
        const taken = this.others().flatMap((slot) => (slot === this ? [] : topNames(slot.set?.files ?? [])));
        const names = topNames(given);
        let prefix = names.some((name) => taken.includes(name)) ? this.id : '';
        while (taken.includes(prefix)) prefix += '2';
        const placed = (path: string) => (prefix ? `${prefix}/${path}` : path);
        const previous = this.set;

        this.inputs = names.map(placed);
        this.set =
            given.length > 0
                ? { id: ++lastSetId, files: given.map(({ path, file }) => ({ path: placed(path), file })) }
                : undefined;
        this.survey = undefined;
        this.show();
        this.onChange(previous);
    }

    private show(): void {
        this.element.classList.toggle('filled', this.set !== undefined);
        this.name.textContent = this.inputs.length > 3 ? counted(this.inputs.length, 'item') : this.inputs.join(', ');
        this.remove.hidden = !this.set;
        this.say(this.set ? counted(this.set.files.length, 'file') : (this.element.dataset.hint ?? ''));
    }

    say(text: string, isProblem = false): void {
        this.note.textContent = text;
        this.note.classList.toggle('problem', isProblem);
    }
}
