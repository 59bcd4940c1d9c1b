// Starts the library, and connects the page's controls.
import type { NamedFile, Progress } from '../shared/messages';
import { App } from './app';
import { baseName, copies, find, unpacked } from './dom';
import { compileLibrary, Engine } from './engine';
import { acceptDrops, exampleFiles, refuseOtherDrops } from './form/sources';

function onClick(selector: string, action: () => void): void {
    find(HTMLElement, selector).addEventListener('click', action);
}

function showProgress(isBusy: boolean, progress?: Progress): void {
    const bar = find(HTMLProgressElement, '#busy progress');
    find(HTMLElement, '#busy').hidden = !isBusy;
    find(HTMLElement, '#busy span').textContent = progress ? baseName(progress.file) : 'Working…';
    if (progress?.total) bar.value = progress.done / progress.total;
    else bar.removeAttribute('value');
}

function connect(app: App, example: readonly NamedFile[]): void {
    const { form } = app;

    for (const id of ['#verbs', '#settings']) find(HTMLElement, id).addEventListener('input', app.refresh);
    find(HTMLFormElement, '#settings').onsubmit = (event) => {
        event.preventDefault();
        void app.run();
    };
    acceptDrops(find(HTMLElement, '#picture'), (files) => void form.map.receive(files));
    refuseOtherDrops();
    onClick('#load-example', () => {
        form.loadExample(example);
        find(HTMLElement, '#plan canvas').focus();
    });
    onClick('#reset', () => {
        form.placing.reset();
    });
    onClick('#cancel', () => {
        app.cancel();
    });
    onClick('#open-about', () => {
        find(HTMLDialogElement, '#about').showModal();
    });
    copies(find(HTMLButtonElement, '#copy'), find(HTMLElement, '#command'));
}

async function start(): Promise<void> {
    const library = await compileLibrary();
    const changed = (set: number, path: string) => {
        app.fileChanged(set, path);
    };
    const engine = new Engine(library, { busy: showProgress, changed });
    const viewEngine = new Engine(library, {
        busy: (_, progress) => {
            app.pictures.showProgress(progress);
        },
        changed,
    });
    const catalogue = await engine.start();
    const app = new App(engine, viewEngine, catalogue);

    connect(app, await exampleFiles());
    find(HTMLElement, '#version').textContent = catalogue.version;
    find(HTMLElement, '#licence-text').textContent = await unpacked('licences').text();
    app.refresh();
    document.body.inert = false;
}

start().catch((error: unknown) => {
    find(HTMLElement, '#welcome').textContent =
        `gtamap cannot start: ${error instanceof Error ? error.message : String(error)}. ` +
        'Open it in a current Chrome, Edge or Firefox, with WebAssembly on. Safari needs it to come from a web server.';
});
