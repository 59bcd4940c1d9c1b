// A job is a command line. The worker runs it and the page shows it, so the two cannot differ.

export type Verb = 'port' | 'check' | 'convert' | 'diff' | 'info';

/** An option without its dashes. A switch has no value. */
export type Option = readonly [name: string, value?: string];

export interface Job {
    readonly verb: Verb;
    readonly inputs: readonly string[];
    readonly options: readonly Option[];
}

/** Double quotes suit cmd, PowerShell and sh alike, but the last two look inside them. To cmd, a backtick is harmless. */
function quoted(word: string, isWindows: boolean): string {
    if (/^[\p{L}\p{N}_./=+-]+$/u.test(word) || (!isWindows && /^[\d.,-]+$/.test(word))) return word;
    if (isWindows) return `"${word.replace(/[$`“”„]/g, '`$&').replaceAll('"', '""')}"`;
    if (!/["$`\\!]/.test(word)) return `"${word}"`;
    return `'${word.replaceAll("'", "'\\''")}'`;
}

export function commandLine(job: Job, isWindows: boolean): string {
    const inputs = job.inputs.map((input) => (input.startsWith('-') ? `./${input}` : input));
    const options = job.options.flatMap(([name, value]) => [
        name === 'output' ? '-o' : `--${name}`,
        ...(value === undefined ? [] : [value]),
    ]);
    return ['gtamap', job.verb, ...inputs, ...options].map((word) => quoted(word, isWindows)).join(' ');
}

/** The option, unless its value is empty. */
export function optionOf(name: string, value: string): Option[] {
    return value ? [[name, value]] : [];
}
