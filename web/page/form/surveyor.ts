// Reads what the user adds, for the plan, the overview and the note in each slot.
import { type Job, type Option, optionOf } from '../../shared/job';
import { type Catalogue, type FileSet, type Info, type Outcome, Status } from '../../shared/messages';
import { counted, sentence } from '../dom';
import { Cancelled, type Engine, keyOf, type Order } from '../engine';
import { Rows } from '../rows';
import { type Form, optionsOf } from './form';
import type { Note, Slot } from './slot';

const UNSURE_CODES = ['game-ambiguous', 'game-assumed'];

/** A map of no rows. Its port asks the library about the target alone. */
const EMPTY_MAP = 'gtamap-empty.ipl';
const EMPTY_SET: FileSet = { id: 0, files: [{ path: EMPTY_MAP, file: new Blob([]) }] };

/** A job's answer. `info` and `rows` are those of a map that could be read. */
export interface Survey {
    readonly outcome?: Outcome;
    readonly failure?: Error;
    readonly info?: Info;
    readonly rows?: Rows;
}

interface Question {
    readonly cancel: AbortController;
    answer?: Survey;
}

export function gameTitle(catalogue: Catalogue, game: string): string {
    return catalogue.games.find(({ name }) => name === game)?.help ?? game;
}

export function firstError({ findings }: Outcome): string {
    return sentence(findings.find(({ severity }) => severity === 'error')?.message ?? 'it cannot be read');
}

function surveyOf(outcome: Outcome): Survey {
    return outcome.dots
        ? { outcome, info: JSON.parse(outcome.text) as Info, rows: new Rows(outcome.dots) }
        : { outcome };
}

function isUnsure(survey: Survey | undefined): boolean {
    return survey?.outcome?.findings.some(({ code }) => UNSURE_CODES.includes(code)) ?? false;
}

function sureGame(survey: Survey | undefined): string {
    return isUnsure(survey) ? '' : (survey?.info?.game ?? '');
}

function problem(text: string): Note {
    return { text, isProblem: true };
}

/** `update` asks all its questions each time. The answers are kept for as long as they are asked for. */
export class Surveyor {
    readonly surveys = new Map<Slot, Survey | undefined>();
    /** By the slot's id. */
    readonly notes = new Map<string, Note>();
    private questions = new Map<string, Question>();
    private earlier = new Map<string, Question>();

    constructor(
        private readonly engine: Engine,
        private readonly catalogue: Catalogue,
        private readonly form: Form,
        private readonly onAnswer: () => void,
    ) {}

    update(): void {
        const { map, old, context, target } = this.form;

        [this.earlier, this.questions] = [this.questions, new Map<string, Question>()];
        this.notes.clear();
        const [mapAlone, oldAlone, contextAlone] = [map, old, context].map((slot) => this.alone(slot));
        // One that does not tell its game is of the other's.
        this.take(old, this.told(old, oldAlone, sureGame(mapAlone)));
        this.take(context, this.told(context, contextAlone, sureGame(mapAlone)));
        this.take(map, this.inContext(this.told(map, mapAlone, old.isShown ? sureGame(oldAlone) : '')));
        this.form.mapGame = this.surveys.get(map)?.info?.game ?? '';
        this.compareContext(sureGame(mapAlone), sureGame(contextAlone));
        this.judgeTarget(this.describe(target, []), sureGame(mapAlone));
        for (const [key, { cancel }] of this.earlier) if (!this.questions.has(key)) cancel.abort();
    }

    cancel(): void {
        for (const { cancel } of [...this.questions.values()].reverse()) cancel.abort();
    }

    /** Lets the next update ask again what was cancelled. */
    resume(): void {
        for (const [key, { answer }] of this.questions)
            if (answer?.failure instanceof Cancelled) this.questions.delete(key);
    }

    private ask(order: Order): Survey | undefined {
        const key = keyOf(order);
        const known = this.questions.get(key) ?? this.earlier.get(key);
        const question = known ?? { cancel: new AbortController() };

        this.questions.set(key, question);
        if (!known)
            void this.engine
                .run(order, question.cancel.signal)
                .then(surveyOf, (failure: unknown) => ({ failure: failure as Error }))
                .then((answer) => {
                    question.answer = answer;
                    if (this.questions.get(key) === question) this.onAnswer();
                });
        return question.answer;
    }

    private describe(slot: Slot, options: readonly Option[]): Survey | undefined {
        const job: Job = { verb: 'info', inputs: slot.inputs, options: [['to', 'json'], ...options] };
        const others = this.form.slots.filter(({ id }) => options.some(([name]) => name === id));
        return slot.isFilled ? this.ask({ job, sets: [slot, ...others].flatMap(({ sources }) => sources) }) : undefined;
    }

    private alone(slot: Slot): Survey | undefined {
        return this.describe(slot, optionOf('from', this.form.from));
    }

    private told(slot: Slot, alone: Survey | undefined, game: string): Survey | undefined {
        return isUnsure(alone) && game ? this.describe(slot, [['from', game]]) : alone;
    }

    /** The map with the options in force. If one of those is at fault, the map is not blamed. */
    private inContext(alone: Survey | undefined): Survey | undefined {
        const { form } = this;
        const options = form.options('info');
        if (!alone || options.every(([name]) => name === 'from')) return alone;

        const whole = this.describe(form.map, options);
        const culprit = whole?.outcome && !whole.info ? form.culprit(whole.outcome) : undefined;
        if (whole?.outcome && culprit !== undefined) this.notes.set(culprit, problem(firstError(whole.outcome)));
        if (whole?.info && (!sureGame(alone) || whole.info.game === sureGame(alone))) return whole;
        return alone.info || culprit !== undefined ? alone : whole;
    }

    private compareContext(mapGame: string, contextGame: string): void {
        if (!mapGame || !contextGame || mapGame === contextGame) return;
        const [map, context] = [mapGame, contextGame].map((game) => gameTitle(this.catalogue, game));
        const text = `This is ${context}, but the map is of ${map}. The game to port to belongs in --target.`;
        this.notes.set(this.form.context.id, problem(text));
    }

    private judgeTarget(alone: Survey | undefined, mapGame: string): void {
        const { form } = this;
        const { target, askedGame, server } = form;

        form.targetGame = sureGame(alone);
        this.take(target, this.told(target, alone, askedGame));
        if (!alone?.outcome || !target.isShown) return;
        const game = askedGame || form.targetGame;
        if (!game) {
            this.notes.set(target.id, problem('No whole game was found here. Add the folder that it is installed in.'));
            return;
        }
        const options: Option[] = [
            ['from', game],
            ['to', server?.name ?? game],
            ...optionsOf(target),
            ['no-assets'],
            ['dry-run'],
            ['output', 'gtamap-empty/'],
        ];
        const { outcome } =
            this.ask({
                job: { verb: form.verb, inputs: [EMPTY_MAP], options },
                sets: [EMPTY_SET, ...target.sources],
            }) ?? {};

        if (outcome && outcome.status !== Status.Ok && form.culprit(outcome) === target.id)
            this.notes.set(target.id, problem(firstError(outcome)));
        else if (game === mapGame && !askedGame)
            this.notes.set(
                target.id,
                problem(
                    `This is ${gameTitle(this.catalogue, game)}, the map's own game. Add another to port to it, or choose this one under --to.`,
                ),
            );
    }

    private take(slot: Slot, survey: Survey | undefined): void {
        this.surveys.set(slot, survey);
        this.notes.set(slot.id, this.noteOf(survey));
    }

    private noteOf({ outcome, failure, info }: Survey = {}): Note {
        if (failure)
            return problem(failure instanceof Cancelled ? 'Not read: it was cancelled.' : sentence(failure.message));
        if (!outcome) return { text: 'Reading…' };
        if (!info) return problem(firstError(outcome));

        const rows = Object.values(info.rows).flatMap((sections) => Object.values(sections));
        const title = (isUnsure({ outcome }) ? 'Perhaps ' : '') + gameTitle(this.catalogue, info.game);
        return {
            text: `${title}, ${counted(
                rows.reduce((sum, count) => sum + count, 0),
                'row',
            )}`,
        };
    }
}
