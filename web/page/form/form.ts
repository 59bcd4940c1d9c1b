// The files and options that the user has given, and the job that they make.
import { type Job, type Option, optionOf, type Verb } from '../../shared/job';
import type { Catalogue, Described, FileSet, FormatFacts, NamedFile, Outcome } from '../../shared/messages';
import { baseName, find, sentence } from '../dom';
import type { Order } from '../engine';
import { chosenVerb } from './controls';
import { chip, OptionsForm } from './options';
import { Placing } from './placing';
import { Slot, type SlotOwner, topName } from './slot';

function fill(selector: string, items: readonly Described[], label: (item: Described) => string): HTMLSelectElement {
    const select = find(HTMLSelectElement, selector);
    select.append(...items.map((item) => new Option(label(item), item.name)));
    return select;
}

/** The option of a slot's name, once for each of its files and folders. */
export function optionsOf(slot: Slot): Option[] {
    return slot.inputs.map((input) => [slot.id, input]);
}

export class Form implements SlotOwner {
    readonly map = new Slot('map', this);
    readonly old = new Slot('old', this);
    readonly context = new Slot('with', this);
    readonly target = new Slot('target', this);
    /** Those under More options. */
    private readonly extras = [new Slot('limits', this), new Slot('ids', this, true), new Slot('base', this, true)];
    readonly slots = [this.map, this.old, this.context, this.target, ...this.extras];
    readonly placing: Placing;
    /** What the files themselves tell. */
    mapGame = '';
    targetGame = '';

    private readonly more: OptionsForm;
    private readonly selects: Record<'from' | 'portGame' | 'server' | 'game' | 'format' | 'changes', HTMLSelectElement>;

    constructor(
        private readonly catalogue: Catalogue,
        readonly changed: () => void,
    ) {
        const { games, outputs } = catalogue;
        const help = ({ help }: Described) => help;
        const servers = outputs.filter(({ serverGame }) => serverGame !== undefined);

        this.selects = {
            from: fill('#from', games, help),
            portGame: fill('#port-game', games, help),
            server: fill('#port-server', servers, ({ name }) => `A server: ${name}`),
            game: fill('#convert-game', games, help),
            format: fill('#convert-format', outputs, ({ name }) => name),
            changes: find(HTMLSelectElement, '#diff-format'),
        };
        for (const { id } of this.extras)
            find(HTMLElement, `#${id}`).dataset.for = catalogue.options
                .find(({ name }) => name === id)
                ?.verbs.join(' ');
        this.placing = new Placing(changed);
        this.more = new OptionsForm(catalogue, changed);
    }

    get verb(): Verb {
        return chosenVerb();
    }

    get from(): string {
        return this.selects.from.value;
    }

    /** The format of the server that a port is for, if it is for one. */
    get server(): FormatFacts | undefined {
        return this.catalogue.outputs.find(({ name }) => this.verb === 'port' && name === this.selects.server.value);
    }

    /** The game that the user has asked for, whatever the target is. */
    get askedGame(): string {
        if (this.verb === 'port') return this.server?.serverGame ?? this.selects.portGame.value;
        return this.verb === 'convert' ? this.selects.game.value : '';
    }

    /** The game that the result is for, if that is not just the map's. */
    get toGame(): string {
        return this.askedGame || (this.verb === 'port' ? this.targetGame : '');
    }

    /** Whether the job looks for room in the target, as a port to another game does unless it is given a move. */
    get seeksRoom(): boolean {
        const { verb, target, toGame, placing } = this;
        const isAcross = verb === 'port' && target.isFilled && toGame !== '' && toGame !== this.mapGame;
        return this.isPlaceable && (placing.isAutomatic || (isAcross && !placing.hasMove));
    }

    get isPlaceable(): boolean {
        return this.verb === 'port' || this.verb === 'convert';
    }

    /** The slot that is drawn behind the map. */
    get backdrop(): Slot {
        if (this.verb === 'diff') return this.old;
        return this.verb === 'port' || (this.target.isShown && this.target.isFilled) ? this.target : this.context;
    }

    takenNames(slot: Slot): Set<string> {
        return new Set(this.slots.flatMap((other) => (other === slot ? [] : other.inputs.map(topName))));
    }

    /** The example's target must not pass for the user's game, nor its cut for one of the user's map. */
    receiving(slot: Slot): void {
        if (slot === this.map && slot.isExample) this.placing.reset();
        for (const other of slot === this.map ? this.slots : [slot]) if (other.isExample) other.remove();
    }

    loadExample(files: readonly NamedFile[]): void {
        const folder = (name: string) => files.filter(({ path }) => topName(path) === name);

        if (!this.target.isFilled) this.target.add(folder('mainland'), true);
        this.map.add(folder('harbour'), true);
        this.selects.from.value = '';
        this.placing.reset();
    }

    /** The files of the slots that the chosen job shows. */
    sets(): FileSet[] {
        return this.slots.flatMap(({ sources, isShown }) => (isShown ? sources : []));
    }

    /** The options that only say how the map is read and changed, as far as the verb takes them. */
    options(verb: Verb): Option[] {
        const files = this.extras.filter(({ isShown }) => isShown).flatMap(optionsOf);
        const typed = this.more.options(this.verb).filter(([name]) => !files.some(([taken]) => taken === name));
        const options = [
            ...(this.target.isShown ? optionsOf(this.target) : []),
            ...(this.isPlaceable ? this.placing.options() : []),
            ...optionOf('from', this.from),
            ...optionsOf(this.context),
            ...typed,
            ...files,
        ];
        const known = this.catalogue.options.filter(({ verbs }) => verbs.includes(verb));
        return options.filter(([option]) => known.some(({ name }) => name === option));
    }

    /** A name for a result, such as harbour-sa. */
    named(...parts: string[]): string {
        const stem = baseName(this.map.inputs[0] ?? 'map').replace(/(?<=.)\.\w+$/, '');
        return [stem, ...parts].filter(Boolean).join('-');
    }

    private job(): Job {
        const { verb, toGame, server } = this;
        const { inputs } = this.map;
        const options = this.options(verb);
        const writing = (game: string, format: string, fallback: string): Job => {
            const folder = this.named(game, game ? format : format || fallback);
            const kinds = [...optionOf('to', game), ...optionOf('to', format)];
            return { verb, inputs, options: [...kinds, ...options, ['output', `${folder}/`]] };
        };

        switch (verb) {
            case 'port':
                return server ? writing('', server.name, '') : writing(toGame, '', 'mod');
            case 'convert':
                return writing(toGame, this.selects.format.value, 'out');
            case 'diff': {
                const output: Option = ['output', `changes.${this.selects.changes.value}`];
                return { verb, inputs: [...this.old.inputs, ...inputs], options: [...options, output] };
            }
            default:
                return { verb, inputs, options: [...options, ['report', 'report.json']] };
        }
    }

    order(): Order {
        return { job: this.job(), sets: this.sets() };
    }

    /** What the user must still do before the job can run. */
    obstacle(): string {
        const { verb, map, old, target } = this;
        const needsGame = verb === 'port' && !this.server;

        if (!map.isFilled) return verb === 'diff' ? 'Add the new version.' : 'Add a map.';
        if (needsGame && !target.isFilled) return 'Add the target install. Convert can change the game without one.';
        if (needsGame && !this.toGame) return 'Add a whole game as the target.';
        if (verb === 'diff' && !old.isFilled) return 'Add the old version.';
        if (verb === 'diff' && old.inputs.length + map.inputs.length > 2)
            return 'Each version must be one file or one folder.';
        return '';
    }

    /** The option or the slot that a failure lies in, unless that is the map. */
    culprit({ badOption, findings }: Outcome): string | undefined {
        const files = findings.flatMap(({ severity, file }) => (severity === 'error' ? (file ?? []) : []));
        if (badOption !== undefined || files.some((file) => this.map.holds(file))) return badOption;
        return this.slots.find((slot) => slot.holds(files[0] ?? ''))?.id;
    }

    /** Shows the controls of the chosen job. */
    showControls(): void {
        const format = this.catalogue.outputs.find(({ name }) => name === this.selects.format.value);
        const { server } = this;

        for (const element of document.querySelectorAll<HTMLElement>('[data-for]'))
            element.hidden = !element.dataset.for?.split(' ').includes(this.verb);
        find(HTMLElement, '#port-game-field').hidden ||= server !== undefined;
        find(HTMLElement, '#target').hidden ||= this.verb === 'convert' && !this.askedGame;
        find(HTMLElement, '#target small').hidden = this.verb === 'port' && !server;
        find(HTMLElement, '#server-help').textContent = server ? sentence(server.help) : '';
        find(HTMLElement, '#format-help').textContent = format ? sentence(format.help) : '';
        document.body.classList.toggle('empty', !this.map.isFilled);
        this.placing.showMistakes();
    }

    /** What is set under More options stays in sight. */
    showInForce(): void {
        const files = this.extras
            .filter(({ isShown, isFilled }) => isShown && isFilled)
            .map((slot) =>
                chip(slot.id, `${slot.label}: ${slot.inputs.join(', ')}`, () => {
                    slot.remove();
                    this.changed();
                }),
            );
        const [list, chips] = [find(HTMLElement, '#in-force'), [...files, ...this.more.chips(this.verb)]];
        if (list.textContent !== chips.map(({ textContent }) => textContent).join('')) list.replaceChildren(...chips);
    }
}
