// Users' text only ever becomes text nodes.

const CLICK_PIXELS = 4;
const URL_MILLISECONDS = 60_000;
const COPIED_MILLISECONDS = 1500;

export type Child = Node | string | false | undefined;

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]> = {},
    ...children: Child[]
): HTMLElementTagNameMap[Tag] {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter((child) => child !== false && child !== undefined));
    return element;
}

export function find<Type extends Element>(type: new () => Type, selector: string, root: ParentNode = document): Type {
    const element = root.querySelector(selector);
    if (!(element instanceof type)) throw new Error(`the page lacks ${selector}`);
    return element;
}

export function button(label: string, onclick: () => void, className = ''): HTMLButtonElement {
    return make('button', { type: 'button', className, onclick }, label);
}

export function counted(count: number, noun: string): string {
    return `${count.toLocaleString('en')} ${count === 1 ? noun : noun + (noun.endsWith('s') ? 'es' : 's')}`;
}

export function sizeText(bytes: number): string {
    return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The library's phrases have no capital, and may lack a full stop. */
export function sentence(text: string): string {
    return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');
}

/** Whether the pointer went up so near to where it went down that it was no drag. */
export function isClick(down: readonly [number, number], up: readonly [number, number]): boolean {
    return Math.hypot(up[0] - down[0], up[1] - down[1]) <= CLICK_PIXELS;
}

export function baseName(path: string): string {
    return path.slice(path.lastIndexOf('/') + 1);
}

/** Leaves the element alone if it has these children already, so that it keeps its focus and its scroll. */
export function showOnly(parent: Element, children: readonly Element[]): void {
    if (children.length !== parent.childElementCount || children.some((child, at) => parent.children[at] !== child))
        parent.replaceChildren(...children);
}

export function save(content: Blob, name: string): void {
    const href = URL.createObjectURL(content);
    make('a', { href, download: name }).click();
    setTimeout(() => {
        URL.revokeObjectURL(href);
    }, URL_MILLISECONDS);
}

/** Makes the button copy the element's text. */
export function copies(button: HTMLButtonElement, element: HTMLElement): HTMLButtonElement {
    button.onclick = async () => {
        try {
            await navigator.clipboard.writeText(element.textContent);
            button.textContent = 'Copied';
        } catch {
            getSelection()?.selectAllChildren(element);
            button.textContent = 'Press Ctrl+C';
        }
        setTimeout(() => (button.textContent = 'Copy'), COPIED_MILLISECONDS);
    };
    return button;
}

/** A colour of the style sheet, as #rrggbb. */
export function themeColour(name: string): string {
    return getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
}

/** The content of one of the page's data blocks. */
export function embedded(id: string): string {
    return find(HTMLScriptElement, `#${id}`).text;
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
}

/** The content of a block that is gzip in base64. */
export function unpacked(id: string): Response {
    return new Response(new Response(bytesOf(embedded(id))).body?.pipeThrough(new DecompressionStream('gzip')));
}
