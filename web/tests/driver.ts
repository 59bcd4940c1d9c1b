// Drives the built page in headless Chromium, as a user would. The Makefile sets PAGE, GTAMAP and EXAMPLE.
import assert from 'node:assert/strict';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

export function setting(name: string): string {
    return process.env[name] ?? assert.fail(`${name} is not set; run this through make`);
}

export const WITHOUT_WEBGL = '--disable-3d-apis';
/** In software, if there is no graphics card. */
export const WITH_WEBGL = '--enable-unsafe-swiftshader';

/** CHROMIUM names a browser that is not on the path. */
export function launch(...args: string[]): Promise<Browser> {
    const onPath = setting('PATH')
        .split(delimiter)
        .map((folder) => join(folder, 'chromium'))
        .find(existsSync);
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? onPath ?? assert.fail('there is no chromium on the path'),
        args: ['--disable-quic', ...args],
    });
}

export class Driver {
    /** Uncaught errors, complaints of the browser, and requests for anything but the page. */
    readonly faults: string[] = [];

    private constructor(readonly page: Page) {}

    static async open(browser: Browser, options: BrowserContextOptions = {}, url?: string): Promise<Driver> {
        const driver = new Driver(await browser.newPage({ viewport: { width: 1360, height: 820 }, ...options }));
        const { page, faults } = driver;
        const address = url ?? pathToFileURL(setting('PAGE')).href;

        page.on('pageerror', (error) => faults.push(error.message));
        page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
        page.on(
            'request',
            (request) =>
                request.url() !== address && !/^(blob|data):/.test(request.url()) && faults.push(request.url()),
        );
        page.setDefaultTimeout(30_000);
        await page.goto(address);
        await page.waitForSelector('body:not([inert])');
        return driver;
    }

    async close(): Promise<void> {
        await this.page.close();
        assert.deepEqual(this.faults, []);
    }

    /** Waits until the worker has nothing left to do, and the picture is drawn. */
    async idle(): Promise<void> {
        await this.page.waitForSelector('#busy', { state: 'hidden' });
        await this.page.evaluate(() => new Promise(requestAnimationFrame));
        await this.page.waitForSelector('[aria-busy=true]', { state: 'detached' });
    }

    async loadExample(): Promise<void> {
        await this.page.click('#load-example');
        await this.idle();
    }

    /** Picks one folder, or some files. */
    async add(slot: string, ...paths: [string, ...string[]]): Promise<void> {
        const kind = statSync(paths[0]).isDirectory() ? '[webkitdirectory]' : ':not([webkitdirectory])';
        await this.page.setInputFiles(`#${slot} .buttons input${kind}`, paths);
        await this.page.waitForSelector(`#${slot}.filled`, { state: 'attached' });
        await this.idle();
    }

    async replace(slot: string, path: string): Promise<void> {
        const remove = this.page.locator(`#${slot} .remove`);
        while ((await remove.count()) > 0) await remove.first().click();
        await this.add(slot, path);
    }

    /** Sets one of the options under More options. */
    async set(option: string, value: string | boolean): Promise<void> {
        await this.page.locator('#more').evaluate((more: HTMLDetailsElement) => (more.open = true));
        const input = this.page.locator(`#more [name=${option}]`);
        await (typeof value === 'string' ? input.fill(value) : input.setChecked(value));
        await this.idle();
    }

    /** Waits until the 3D view is whole, or has failed. */
    async viewed(): Promise<void> {
        await this.page.waitForSelector('#view:is([data-state=shown], [data-state=failed])');
        await this.idle();
    }

    /** The plan's pixels, to be compared. */
    plan(): Promise<string> {
        return this.page.locator('#plan canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    }

    /** The plan's patches of one of the style sheet's colours, each as its box. */
    patches(colour: string): Promise<{ left: number; top: number; right: number; bottom: number }[]> {
        return this.page.locator('#plan canvas').evaluate((canvas: HTMLCanvasElement, colour) => {
            const { width, height } = canvas;
            const hex = getComputedStyle(canvas).getPropertyValue(`--${colour}`).match(/\w\w/g) ?? [];
            const wanted = parseInt(['ff', ...hex.reverse()].join(''), 16);
            const pixels = new Uint32Array(
                canvas.getContext('2d')?.getImageData(0, 0, width, height).data.buffer ?? [],
            );
            const patches = [];
            for (let start; (start = pixels.indexOf(wanted)) >= 0; ) {
                const found = new Set([start]);
                for (const at of found) {
                    pixels[at] = 0;
                    for (const next of [at - 1, at + 1, at - width, at + width])
                        if (pixels[next] === wanted) found.add(next);
                }
                const [xs, ys] = [[...found].map((at) => at % width), [...found].map((at) => Math.floor(at / width))];
                patches.push({
                    left: Math.min(...xs),
                    top: Math.min(...ys),
                    right: Math.max(...xs),
                    bottom: Math.max(...ys),
                });
            }
            return patches;
        }, colour);
    }

    /** Drops files or folders on the element, through the browser's own handling of a drag. */
    async drop(selector: string, ...files: string[]): Promise<void> {
        const { x, y } = (await this.page.locator(selector).boundingBox()) ?? assert.fail(selector);
        const session = await this.page.context().newCDPSession(this.page);
        const data = { items: [], files, dragOperationsMask: 1 };
        for (const type of ['dragEnter', 'dragOver', 'dragOver', 'drop'] as const)
            await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
    }

    async choose(name: string): Promise<void> {
        await this.page.getByRole('radio', { name, exact: true }).check();
    }

    async run(): Promise<void> {
        await this.page.click('#run');
        await this.idle();
    }

    text(selector: string): Promise<string> {
        return this.page.locator(selector).first().innerText();
    }

    /** Drags between two points of the picture, given as shares of its width and height. */
    async drag(from: readonly [number, number], to: readonly [number, number]): Promise<void> {
        const box = (await this.page.locator('#plan canvas').boundingBox()) ?? assert.fail('there is no picture');
        await this.page.mouse.move(box.x + from[0] * box.width, box.y + from[1] * box.height);
        await this.page.mouse.down();
        await this.page.mouse.move(box.x + to[0] * box.width, box.y + to[1] * box.height, { steps: 4 });
        await this.page.mouse.up();
    }

    /** Saves the result into the folder, and gives its path. */
    async download(folder: string): Promise<string> {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.page.click('.download')]);
        const path = join(folder, download.suggestedFilename());
        await download.saveAs(path);
        return path;
    }
}
