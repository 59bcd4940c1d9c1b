// Starts the library, and connects the page's controls.
import type { Progress } from '../shared/messages';
import { App } from './app';
import { embedded, find } from './dom';
import { Engine } from './engine';
import { connectGestures } from './gestures';
import { acceptDrops, refuseOtherDrops } from './sources';

const COPIED_MILLISECONDS = 1500;

function onClick(selector: string, action: () => void): void {
    for (const element of document.querySelectorAll(selector)) element.addEventListener('click', action);
}

function showProgress(isBusy: boolean, progress?: Progress): void {
    const bar = find(HTMLProgressElement, '#busy progress');
    find(HTMLElement, '#busy').hidden = !isBusy;
    find(HTMLElement, '#busy span').textContent = progress?.file.split('/').at(-1) ?? 'Working…';
    if (progress?.total) bar.value = progress.done / progress.total;
    else bar.removeAttribute('value');
}

async function copyCommand(): Promise<void> {
    const [command, copy] = [find(HTMLElement, '#command'), find(HTMLElement, '#copy')];
    try {
        await navigator.clipboard.writeText(command.textContent);
        copy.textContent = 'Copied';
    } catch {
        getSelection()?.selectAllChildren(command);
        copy.textContent = 'Press Ctrl+C';
    }
    setTimeout(() => (copy.textContent = 'Copy'), COPIED_MILLISECONDS);
}

async function start(): Promise<void> {
    const [engine, catalogue] = await Engine.start({
        busy: showProgress,
        changed: (set, path) => {
            app.fileChanged(set, path);
        },
    });
    const app = new App(engine, catalogue);

    for (const id of ['#verbs', '#settings'])
        find(HTMLElement, id).addEventListener('input', () => {
            app.refresh();
        });
    find(HTMLFormElement, '#settings').onsubmit = (event) => {
        event.preventDefault();
        void app.run();
    };
    acceptDrops(find(HTMLElement, '#picture'), (files) => void app.map.receive(files));
    refuseOtherDrops();
    connectGestures(app.picture);
    onClick('#load-example', () => {
        app.loadExample();
        find(HTMLElement, 'canvas').focus();
    });
    onClick('#reset', () => {
        app.placing.reset();
    });
    onClick('#cancel', () => {
        engine.stop();
    });
    onClick('#copy', () => void copyCommand());
    onClick('#open-about', () => {
        find(HTMLDialogElement, '#about').showModal();
    });
    find(HTMLElement, '#version').textContent = catalogue.version;
    find(HTMLElement, '#licence-text').textContent = JSON.parse(embedded('licences')) as string;
    app.refresh();
    document.body.inert = false;
}

start().catch((error: unknown) => {
    find(HTMLElement, '#welcome').textContent =
        `gtamap cannot start: ${error instanceof Error ? error.message : String(error)}. ` +
        'Open it in a current Chrome, Edge or Firefox, with WebAssembly on. Safari needs it to come from a web server.';
});
