// Users' text only ever becomes text nodes.

type Child = Node | string | false | undefined;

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

/** The library's tables put names between backticks. */
export function withCode(text: string): Child[] {
    return text.split('`').map((part, index) => (index % 2 ? make('code', {}, part) : part));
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
