// The page's state: the files, the chosen job, and each job's last result.
import { commandLine, type Job, type Option, type Verb } from '../shared/job';
import type { Catalogue, Described, FileSet, Point } from '../shared/messages';
import { find, make, sentence } from './dom';
import { Cancelled, type Engine } from './engine';
import { OptionsForm } from './options';
import { Picture } from './picture';
import { Placing } from './placing';
import { failureResult, type Result, resultOf } from './result';
import { Slot } from './slot';
import { exampleFiles } from './sources';
import { gameTitle, headline, surveyOf, surveyView } from './survey';

const IS_WINDOWS = navigator.userAgent.includes('Windows');

function choices(select: HTMLSelectElement, items: readonly Described[], label: (item: Described) => string): void {
    select.append(...items.map((item) => new Option(label(item), item.name)));
}

function optionOf(name: string, value: string): Option[] {
    return value ? [[name, value]] : [];
}

export class App {
    readonly picture = new Picture(find(HTMLCanvasElement, 'canvas'));
    readonly placing = new Placing(() => {
        this.refresh();
    });
    private readonly slots: Slot[] = [];
    readonly map = this.addSlot('map');
    private readonly old = this.addSlot('old');
    private readonly context = this.addSlot('with');
    private readonly target = this.addSlot('target');
    private readonly optionFiles = ['limits', 'ids', 'base'].map((id) => this.addSlot(id));
    private readonly from = find(HTMLSelectElement, '#from');
    private readonly portGame = find(HTMLSelectElement, '#port-game');
    private readonly convertGame = find(HTMLSelectElement, '#convert-game');
    private readonly convertFormat = find(HTMLSelectElement, '#convert-format');
    private readonly diffFormat = find(HTMLSelectElement, '#diff-format');
    private readonly more: OptionsForm;
    /** `key` tells which files and options a result is of. */
    private readonly results = new Map<Verb, Result & { key: string }>();
    private overview: HTMLElement | undefined;
    private isRunning = false;

    constructor(
        private readonly engine: Engine,
        private readonly catalogue: Catalogue,
    ) {
        for (const select of [this.from, this.portGame, this.convertGame])
            choices(select, catalogue.games, ({ help }) => help);
        choices(this.convertFormat, catalogue.outputs, ({ name }) => name);
        this.more = new OptionsForm(catalogue, find(HTMLElement, '#more-options'));
    }

    private addSlot(id: string): Slot {
        const slot: Slot = new Slot(
            id,
            () => this.slots,
            (previous) => {
                if (previous) this.engine.forget(previous);
                if (slot === this.map) {
                    this.from.value = '';
                    this.overview = undefined;
                    this.results.clear();
                    this.placing.reset();
                }
                this.refresh();
            },
        );
        this.slots.push(slot);
        return slot;
    }

    private get verb(): Verb {
        return find(HTMLInputElement, '[name=verb]:checked').value as Verb;
    }

    loadExample(): void {
        for (const slot of this.slots) slot.fill([]);
        this.target.fill(exampleFiles('mainland'));
        this.map.fill(exampleFiles('harbour'));
    }

    /** A result must not outlive the files that it was made from. */
    fileChanged(set: number, path: string): void {
        const slot = this.slots.find((slot) => slot.set?.id === set);
        if (!slot) return;
        const reason = `${path} has changed on disk, or cannot be read. Add it again: the browser does not follow changes.`;
        slot.fill([]);
        slot.say(reason, true);
        this.results.clear();
        this.results.set(this.verb, { ...failureResult(this.verb, `The file ${reason}`), key: this.currentKey() });
        this.refresh();
    }

    /** The slots that the chosen job shows. */
    private sets(): FileSet[] {
        return this.slots.flatMap(({ set, isShown }) => (set && isShown ? set : []));
    }

    private currentKey(): string {
        return JSON.stringify([this.job(), this.sets().map(({ id }) => id)]);
    }

    private job(): Job {
        const { verb, map } = this;
        const each = (slot: Slot) => slot.inputs.map((input): Option => [slot.id, input]);
        const stem = (map.inputs[0] ?? 'map').replace(/^.*\//, '').replace(/(?<=.)\.\w+$/, '');
        const folder = (...parts: string[]): Option => ['output', `${[stem, ...parts].filter(Boolean).join('-')}/`];
        const [port, game, format] = [this.portGame.value, this.convertGame.value, this.convertFormat.value];
        const files = this.optionFiles.filter((slot) => slot.isShown).flatMap(each);
        const typed = this.more.options(verb).filter(([name]) => !files.some(([taken]) => taken === name));
        const rest = [...optionOf('from', this.from.value), ...each(this.context), ...typed, ...files];
        const job = (...options: Option[]): Job => ({ verb, inputs: map.inputs, options });

        switch (verb) {
            case 'port':
                return job(
                    ...optionOf('to', port),
                    ...each(this.target),
                    ...this.placing.options(),
                    ...rest,
                    folder(port || 'mod'),
                );
            case 'convert':
                return job(
                    ...optionOf('to', game),
                    ...optionOf('to', format),
                    ...this.placing.options(),
                    ...rest,
                    folder(game, game ? format : format || 'out'),
                );
            case 'diff':
                return {
                    ...job(...rest, ['output', `changes.${this.diffFormat.value}`]),
                    inputs: [...this.old.inputs, ...map.inputs],
                };
            default:
                return job(...rest, ['report', 'report.json']);
        }
    }

    /** What the user must still do before the job can run. */
    private obstacle(): string {
        const { verb, map, old, target } = this;
        if (!map.set) return verb === 'diff' ? 'Add the new version.' : 'Add a map.';
        if (verb === 'port' && !target.set) return 'Add the target install. Convert can change the game without one.';
        if (verb === 'port' && !this.portGame.value) return 'Choose the game to port to.';
        if (verb === 'diff' && !old.set) return 'Add the old version.';
        if (verb === 'diff' && old.inputs.length + map.inputs.length > 2)
            return 'Each version must be one file or one folder.';
        return '';
    }

    private readonly choose = (points: readonly Point[]): void => {
        this.picture.choose(points);
    };

    async run(): Promise<void> {
        if (this.obstacle() || this.isRunning) return;
        const [job, key] = [this.job(), this.currentKey()];
        let result: Result | undefined;

        this.isRunning = true;
        this.refresh();
        try {
            let outcome = await this.engine.run(job, this.sets());
            if (job.verb === 'diff' && outcome.download) {
                // The page's own list is the same comparison as JSON.
                const options = job.options.map((option): Option => (option[0] === 'output' ? ['to', 'json'] : option));
                outcome = { ...outcome, text: (await this.engine.run({ ...job, options }, this.sets())).text };
            }
            result = resultOf(this.catalogue, job.verb, outcome, this.map.survey?.scene, this.choose);
            result.view.dataset.bytesRead = String(outcome.bytesRead);
        } catch (error) {
            if (!(error instanceof Cancelled)) result = failureResult(job.verb, (error as Error).message);
        }
        this.isRunning = false;
        if (result && this.map.set) this.results.set(job.verb, { ...result, key });
        this.refresh();
        result?.view.querySelector('h2')?.focus();
    }

    /** Reads a slot's files for the picture, unless that has been done with these options. */
    private async survey(slot: Slot, game: string, context?: Slot): Promise<void> {
        const sets = [slot.set, context?.set].filter((set) => set !== undefined);
        const key = JSON.stringify([game, sets.map(({ id }) => id)]);
        const withs = context?.inputs.map((input): Option => ['with', input]) ?? [];
        if (!slot.set || slot.surveyKey === key) return;

        slot.surveyKey = key;
        slot.say('Reading…');
        try {
            const options: Option[] = [['to', 'json'], ...optionOf('from', game), ...withs];
            const outcome = await this.engine.run({ verb: 'info', inputs: slot.inputs, options }, sets);
            if (slot.surveyKey !== key || !slot.inputs.length) return;
            slot.survey = surveyOf(outcome);
        } catch (error) {
            if (slot.surveyKey === key && slot.inputs.length)
                slot.say(
                    error instanceof Cancelled ? 'The picture was cancelled.' : sentence((error as Error).message),
                    true,
                );
            return;
        }
        const { info, outcome, scene } = slot.survey;
        const error = outcome.findings.find(({ severity }) => severity === 'error');
        slot.say(info ? headline(this.catalogue, info) : sentence(error?.message ?? 'it cannot be read'), !info);
        if (slot === this.target && info) this.portGame.value = info.game;
        if (slot === this.map) {
            this.placing.follow(scene);
            this.overview = info
                ? surveyView(this.catalogue, info)
                : resultOf(this.catalogue, 'info', outcome, scene, this.choose).view;
        }
        this.refresh();
        this.picture.fit();
    }

    private surveyAll(): void {
        const { map, target } = this;
        const game = this.from.value || (map.survey?.info?.game ?? '');
        void this.survey(map, this.from.value, this.context);
        // The files tell the target's game. Only if they cannot does the user.
        if (!target.survey?.info) void this.survey(target, target.survey ? this.portGame.value : '');
        for (const slot of [this.context, this.old]) void this.survey(slot, game);
    }

    private showResult(): Result | undefined {
        const result = this.results.get(this.verb);
        const panel = find(HTMLElement, '#results');
        const isOutdated = result !== undefined && result.key !== this.currentKey();
        const views = [result?.view, this.map.set && this.overview].filter((view) => view !== undefined);

        result?.view.classList.toggle('outdated', isOutdated);
        find(HTMLElement, '#outdated').hidden = !isOutdated;
        find(HTMLElement, '#introduction').hidden = views.length > 0;
        if (views.length !== panel.childElementCount || views.some((view, index) => panel.children[index] !== view))
            panel.replaceChildren(...views);
        return result;
    }

    private showLegend(backdrop: Slot): void {
        const entry = (slot: Slot, className: string) => {
            const game = slot.survey?.info?.game;
            return game === undefined
                ? []
                : make('li', { className }, `${slot.inputs[0] ?? ''} (${gameTitle(this.catalogue, game)})`);
        };
        find(HTMLElement, '#legend').replaceChildren(...[entry(this.map, 'map'), entry(backdrop, 'backdrop')].flat());
    }

    /** Makes the page show its state. */
    refresh(): void {
        const { verb, map } = this;
        const backdrop = verb === 'port' ? this.target : verb === 'diff' ? this.old : this.context;
        const format = this.catalogue.outputs.find(({ name }) => name === this.convertFormat.value);

        for (const element of document.querySelectorAll<HTMLElement>('[data-for]'))
            element.hidden = !element.dataset.for?.split(' ').includes(verb);
        this.more.showFor(verb);
        this.surveyAll();
        document.body.classList.toggle('empty', !map.set);
        find(HTMLElement, '#format-help').textContent = format ? sentence(format.help) : '';
        find(HTMLElement, '#obstacle').textContent = this.obstacle();
        find(HTMLButtonElement, '#run').disabled = this.isRunning || this.obstacle() !== '';
        find(HTMLElement, '#command').textContent = map.set ? commandLine(this.job(), IS_WINDOWS) : 'gtamap --help';
        this.showLegend(backdrop);
        this.picture.show({
            map: map.survey?.scene,
            backdrop: backdrop.survey?.scene,
            placing: verb === 'port' || verb === 'convert' ? this.placing : undefined,
            marks: this.showResult()?.marks,
        });
    }
}
