// What each test starts from.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { it } from 'node:test';
import type { Browser } from 'playwright-core';
import { Driver, launch, setting, WITH_WEBGL, WITHOUT_WEBGL } from './driver';

const browsers = new Map<string, Promise<Browser>>();

/** Most tests do without WebGL, which is slow where no graphics card is. */
export function browserWith(flag = WITHOUT_WEBGL): Promise<Browser> {
    const browser = browsers.get(flag) ?? launch(flag);
    browsers.set(flag, browser);
    return browser;
}

export async function closeBrowsers(): Promise<void> {
    for (const browser of browsers.values()) await (await browser).close();
}

export const openIn3d = async () =>
    Driver.open(await browserWith(WITH_WEBGL), { viewport: { width: 1100, height: 640 }, hasTouch: true });

/** A page, and a folder with a copy of the example. */
export class Case {
    readonly folder = fs.mkdtempSync(join(tmpdir(), 'gtamap-page-'));

    constructor(readonly driver: Driver) {
        fs.cpSync(setting('EXAMPLE'), this.folder, { recursive: true });
    }

    at(...path: string[]): string {
        return join(this.folder, ...path);
    }

    shell(command: string): SpawnSyncReturns<string> {
        const env = { ...process.env, PATH: dirname(setting('GTAMAP')) + delimiter + setting('PATH') };
        return spawnSync('sh', ['-c', command], { cwd: this.folder, env, encoding: 'utf8' });
    }

    /** Runs the job in the page and as the command, and compares the files. Gives the command's output path. */
    async runBoth(exitCode = 0): Promise<string> {
        const command = await this.driver.text('#command');
        const output =
            /(?:-o|--report) "?([^"]+)"?$/.exec(command.replace(/.*(?= -o )/, ''))?.[1] ?? assert.fail(command);
        const saved = fs.mkdtempSync(this.at('saved-'));
        const { status, stderr } = this.shell(command);

        assert.equal(status, exitCode, `${command}\n${stderr}`);
        await this.driver.run();
        assert.ok(await this.driver.page.isVisible('.download'), await this.driver.text('.result'));
        const download = await this.driver.download(saved);
        if (download.endsWith('.zip')) execFileSync('unzip', ['-q', download, '-d', saved]);
        const isUnwrapped = output.endsWith('/') && !download.endsWith('.zip');
        const difference = spawnSync('diff', ['-r', isUnwrapped ? saved : join(saved, output), this.at(output)]);
        assert.equal(difference.status, 0, `${command}\n${difference.stdout.toString()}`);
        return this.at(output);
    }
}

export function check(
    name: string,
    body: (test: Case, driver: Driver) => Promise<void>,
    open = async () => Driver.open(await browserWith()),
): void {
    void it(name, async () => {
        const test = new Case(await open());
        try {
            await body(test, test.driver);
        } finally {
            fs.rmSync(test.folder, { recursive: true });
            await test.driver.close();
        }
    });
}
