// The library's texts name the command's options. Here each becomes a link to the control that has `data-option`.
import type { Verb } from '../../shared/job';
import { button, type Child, find, make } from '../dom';

const FLASH: Keyframe[] = [{ boxShadow: '0 0 0 4px var(--accent)' }, { boxShadow: '0 0 0 4px transparent' }];
const FLASH_MILLISECONDS = 1500;

export function chosenVerb(): Verb {
    return find(HTMLInputElement, '[name=verb]:checked').value as Verb;
}

function verbRadio(verb: string): HTMLInputElement | undefined {
    return [...document.querySelectorAll<HTMLInputElement>('[name=verb]')].find(({ value }) => value === verb);
}

/** Some options have a control for each job. */
export function controlOf(option: string): HTMLElement | undefined {
    const controls = [...document.querySelectorAll<HTMLElement>(`[data-option="${CSS.escape(option)}"]`)];
    return controls.find((control) => !control.closest('[hidden]')) ?? controls[0];
}

function labelOf(option: string): string | undefined {
    return controlOf(option)?.querySelector('.label:not([hidden])')?.textContent;
}

/** Goes to a job that has the control, if the chosen one lacks it. */
function reveal(control: HTMLElement): void {
    const verbs = control.closest<HTMLElement>('[hidden]')?.dataset.for?.split(' ') ?? [];
    verbRadio(verbs[0] ?? '')?.click();
    control.closest('details')?.setAttribute('open', '');
    control.querySelector<HTMLElement>('.buttons button, input:not([type=file]), select')?.focus();
    control.scrollIntoView({ block: 'nearest' });
    control.animate(FLASH, FLASH_MILLISECONDS);
}

export function controlLink(option: string, label = labelOf(option)): HTMLElement | undefined {
    const open = () => {
        const control = controlOf(option);
        if (control) reveal(control);
    };
    return label === undefined ? undefined : button(label, open, 'link');
}

/** Such as `--ids auto`, `gtamap port` or `load.txt`. */
function codeView(code: string): Child[] {
    const [first = '', ...rest] = code.split(' ');
    const radio = first === 'gtamap' ? verbRadio(rest[0] ?? '') : undefined;
    const link = first.startsWith('--') && controlLink(first.slice(2));

    if (radio) return ['the job ', button(radio.parentElement?.textContent ?? '', radio.click.bind(radio), 'link')];
    if (!link) return [first === 'gtamap' && 'the command ', make('code', {}, code)];
    return rest.length > 0 ? [link, ' ', make('code', {}, rest.join(' '))] : [link];
}

export function prose(text: string): Child[] {
    return text
        .split(/(`[^`]+`|(?<=^|[\s(])--[a-z][a-z-]*)/)
        .flatMap((part, index) => (index % 2 ? codeView(part.replaceAll('`', '')) : part));
}
