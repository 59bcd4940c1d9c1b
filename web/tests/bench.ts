// usage: bench [MAP TARGET]
// Times a port in the page beside the command, and the frames while panning. Without folders, it makes a map of
// BENCH_ROWS placements. The map's assets are ported if it has an archive. Then it times the 3D view of the large map of
// `make bench`, which has 4,000 models if BENCH_ROWS is 300,000.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { Driver, launch, setting, WITH_WEBGL, WITHOUT_WEBGL } from './driver';
import { writeCity } from './maps';

const RUNS = 7;
const FRAMES = 120;
const LONGEST_PAUSE = 500; // milliseconds in which the page may not answer
const MAKE_LARGE_MAP = `import sys, pathlib, bench_scenes as scenes
models = max(1, scenes.LARGE_MODELS * int(sys.argv[2]) // scenes.FULL_ROWS)
scenes.textured_map(pathlib.Path(sys.argv[1]), models)
print(models)`;

function median(values: readonly number[]): number {
    return [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** From the click until the result is in the page. */
function timePort(driver: Driver): Promise<number> {
    return driver.page.evaluate(
        () =>
            new Promise<number>((resolve) => {
                const start = performance.now();
                const previous = document.querySelector('.result');
                new MutationObserver((_, observer) => {
                    if (document.querySelector('.result') === previous) return;
                    observer.disconnect();
                    resolve(performance.now() - start);
                }).observe(document.body, { childList: true, subtree: true });
                document.getElementById('run')?.click();
            }),
    );
}

function timeFrames(driver: Driver): Promise<number[]> {
    return driver.page.locator('#plan canvas').evaluate(async (canvas, frames) => {
        const times: number[] = [];
        for (let last = await new Promise(requestAnimationFrame); times.length < frames; ) {
            canvas.dispatchEvent(new KeyboardEvent('keydown', { key: times.length % 2 ? 'ArrowLeft' : 'ArrowRight' }));
            const now = await new Promise(requestAnimationFrame);
            times.push(now - last);
            last = now;
        }
        return times;
    }, FRAMES);
}

async function benchPort(folder: string, given: readonly string[]): Promise<void> {
    const [
        map = writeCity(join(folder, 'made', 'city'), Number(setting('BENCH_ROWS'))),
        target = join(setting('EXAMPLE'), 'mainland'),
    ] = given;
    const browser = await launch(WITHOUT_WEBGL);
    const driver = await Driver.open(browser);
    const native: number[] = [];
    const page: number[] = [];

    for (const [slot, path] of [
        ['map', map],
        ['target', target],
    ] as const) {
        symlinkSync(resolve(path), join(folder, basename(path)));
        await driver.add(slot, path);
    }
    await driver.page.click('#more summary');
    await driver.page.setChecked('[name=no-assets]', !execFileSync('find', [map, '-iname', '*.img']).length);
    const command = await driver.text('#command');
    for (let run = 0; run < RUNS; run++) {
        const words = command.split(' ').slice(1);
        rmSync(join(folder, words.at(-1) ?? ''), { recursive: true, force: true });
        const start = performance.now();
        execFileSync(setting('GTAMAP'), words, { cwd: folder, stdio: 'ignore' });
        native.push(performance.now() - start);
        page.push(await timePort(driver));
        await driver.page.waitForSelector('.download');
        await driver.page.waitForTimeout(500);
    }
    const session = await driver.page.context().newCDPSession(driver.page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const frames = await timeFrames(driver);
    const { metrics } = await session.send('Performance.getMetrics');
    const busy = (1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN)) / FRAMES;
    const row = (job: string, time: number) => {
        const ratio = time / median(native);
        console.log(
            `| ${job} | ${median(native).toFixed(0)} ms | ${time.toFixed(0)} ms | ${ratio.toFixed(1)} | at most 4${ratio > 4 ? ', MISSED' : ''} |`,
        );
    };
    console.log(`${command}\n\n| Job | Command | Page | Ratio | Target |\n|---|---|---|---|---|`);
    row('the first port', page[0] ?? NaN);
    row(`the median of ${RUNS}`, median(page));
    console.log(
        `\nPanning with all in view: ${((1000 * FRAMES) / frames.reduce((a, b) => a + b)).toFixed(0)} frames a second.`,
    );
    console.log(`A frame takes ${busy.toFixed(1)} ms of the page's CPU time; 60 a second allow 16.7.`);
    await driver.close();
    await browser.close();
}

/** From the click on 3D, in milliseconds. `pauses` are the tasks that kept the page from answering. */
function timeView(driver: Driver): Promise<{ first: number; whole: number; pauses: number[]; state: string }> {
    return driver.page.locator('#view').evaluate(async (view: HTMLElement) => {
        const start = performance.now();
        const pauses: number[] = [];
        let first = NaN;

        new PerformanceObserver((list) => pauses.push(...list.getEntries().map(({ duration }) => duration))).observe({
            type: 'longtask',
        });
        document.querySelector<HTMLElement>('[name=layout][value=view]')?.click();
        while (view.dataset.state === 'working' || view.querySelector('[aria-busy=true]')) {
            const hasModels = view.innerText.includes('Loading the models') || view.dataset.state !== 'working';
            await new Promise((resolve) => setTimeout(resolve, 50));
            await new Promise(requestAnimationFrame);
            if (hasModels) first ||= performance.now() - start;
        }
        return { first, whole: performance.now() - start, pauses, state: view.dataset.state ?? '' };
    });
}

async function benchView(folder: string): Promise<void> {
    const map = join(folder, 'large');
    const models = execFileSync('python3', ['-B', '-c', MAKE_LARGE_MAP, map, setting('BENCH_ROWS')], {
        cwd: 'tests/bench',
    });
    const megabytes = statSync(join(map, 'models/gta3.img')).size / 1e6;
    const start = performance.now();
    execFileSync(setting('GTAMAP'), ['convert', map, '--as-loaded', '-o', `${map}.glb`], { stdio: 'ignore' });
    const native = performance.now() - start;
    const browser = await launch(WITH_WEBGL);
    const driver = await Driver.open(browser);

    await driver.choose('Convert');
    await driver.add('map', map);
    const { first, whole, pauses, state } = await timeView(driver);
    const longest = Math.max(0, ...pauses);
    const seconds = (time: number) => `${(time / 1000).toFixed(1)} s`;

    if (state !== 'shown') throw new Error(await driver.text('#view-status'));
    console.log(
        `\n| 3D view of ${Number(models).toLocaleString('en')} models, ${megabytes.toFixed(0)} MB | Time | Target |\n|---|---|---|`,
    );
    console.log(`| the command's glb | ${seconds(native)} | |`);
    console.log(`| the first frame | ${seconds(first)} | |`);
    console.log(`| all models | ${seconds(whole)} | |`);
    console.log(
        `| the longest of ${pauses.length} pauses over 50 ms | ${longest.toFixed(0)} ms | at most ${LONGEST_PAUSE}${longest > LONGEST_PAUSE ? ', MISSED' : ''} |`,
    );
    await driver.close();
    await browser.close();
}

const scratch = mkdtempSync(join(tmpdir(), 'gtamap-bench-'));
void benchPort(scratch, process.argv.slice(2))
    .then(() => benchView(scratch))
    .finally(() => {
        rmSync(scratch, { recursive: true });
    });
