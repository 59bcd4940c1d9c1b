// Each job in the page must give what the command line that the page shows gives.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { commandLine } from '../shared/job';
import { browserWith, Case, check } from './case';
import { Driver, launch, setting } from './driver';
import { edit, HARBOUR_IPL, rework, writeCity } from './maps';

export function portTests(): void {
    check('ports the example with its assets', async (test, driver) => {
        await driver.loadExample();
        assert.match(await driver.text('.survey'), /Vice City[^]*87 ipl\.inst/);
        assert.equal(await driver.text('#command'), 'gtamap port harbour --to sa --target mainland -o harbour-sa/');
        const files = execFileSync('find', [await test.runBoth()], { encoding: 'utf8' });
        assert.match(files, /\.img$/m);
        assert.match(await driver.text('.verdict'), /It loads as it is[^]*Vice City to San Andreas/);

        const groups = driver.page.locator('.group');
        assert.ok((await groups.count()) > 1);
        await driver.page.getByRole('searchbox').fill('do_not_fade');
        assert.match((await groups.allInnerTexts()).join('|'), /^[^|]*flag-dropped[^|]*$/);
    });

    check('finds the map a place in open sea, and shows it there', async (test, driver) => {
        await driver.loadExample();
        assert.match(await driver.text('#standing'), /will be moved to open sea/);
        const before = await driver.plan();
        const files = execFileSync('find', [await test.runBoth()], { encoding: 'utf8' });
        for (const part of [/water\.dat$/m, /nodes\d+\.dat$/m, /radar\d+\.txd$/m, /\.fxt$/m]) assert.match(files, part);
        assert.match(await driver.text('#standing'), /moved by 0, -\d+, -6/);
        assert.match(await driver.text('.steps'), /Find the map in open sea.*teleport to \d+, -\d+, \d+/);
        assert.notEqual(await driver.plan(), before);

        await driver.page.fill('#move', '0, 100, 0');
        await test.runBoth();
        assert.ok((await driver.page.locator('.group summary code').allInnerTexts()).includes('overlap'));
    });

    check('ports to each server, and back', async (test, driver) => {
        for (const [server, file, step] of [
            ['mta', 'meta.xml', /among the server's resources/],
            ['pawn', 'models/artconfig.txt', /filterscript/],
        ] as const) {
            await driver.replace('map', test.at('harbour'));
            await driver.page.selectOption('#port-server', server);
            const result = await test.runBoth();
            assert.ok(fs.existsSync(join(result, file)));
            assert.match(await driver.text('.verdict'), /It loads/);
            assert.match(await driver.text('.steps'), step);

            await driver.page.selectOption('#port-server', '');
            await driver.replace('map', result);
            await driver.replace('target', test.at('mainland'));
            assert.match(execFileSync('find', [await test.runBoth()], { encoding: 'utf8' }), /\.img$/m);
            await driver.page.click('#target .remove');
        }
    });

    check('cuts, turns and moves by dragging', async (test, driver) => {
        await driver.add('map', test.at('harbour'));
        for (const [tool, from, to] of [
            ['Cut', [0.05, 0.1], [0.55, 0.9]],
            ['Turn', [0.9, 0.5], [0.5, 0.1]],
            ['Move', [0.5, 0.5], [0.7, 0.4]],
        ] as const) {
            await driver.choose(tool);
            await driver.drag(from, to);
        }
        await driver.add('target', test.at('mainland'));
        assert.match(await driver.text('#command'), /--area [\d,-]+ --rotate [5-9]\d,\d+,-\d+ --move \d+,\d+,0 /);
        const rows = fs.readFileSync(join(await test.runBoth(), HARBOUR_IPL), 'latin1');
        assert.match(rows, /pier01/);
        assert.doesNotMatch(rows, /crane/);

        await driver.page.click('#reset');
        assert.ok(!(await driver.page.isVisible('.download')), 'an outdated result is not offered');
    });

    check('shows a placement where the command puts it', async (test, driver) => {
        await driver.choose('Convert');
        fs.writeFileSync(test.at('one.ipl'), 'inst\n4000, quay01, 0, 100, 20, 6, 1, 1, 1, 0, 0, 0, 1\nend\n');
        await driver.add('map', test.at('one.ipl'));
        await driver.page.selectOption('#from', 'vc');
        await driver.page.fill('#rotate', '90,0,0');
        await driver.page.fill('#move', '5, 7, 0');
        assert.match(fs.readFileSync(join(await test.runBoth(), 'one.ipl'), 'latin1'), /, -15, 107, /);
        await driver.page.click('#plan .zoom [value="0"]');
        await driver.page.hover('#plan canvas');
        assert.equal(await driver.text('#readout'), 'quay01 -15, 107');
    });

    check('reads only what it needs of a game', async (test, driver) => {
        for (const path of ['harbour/intro.mpg', 'harbour/models/gta3.img', 'mainland/audio.raw']) {
            fs.appendFileSync(test.at(path), '');
            fs.truncateSync(test.at(path), 3e9);
        }
        await driver.add('map', test.at('harbour'));
        await driver.add('target', test.at('mainland'));
        await test.runBoth();
        const bytesRead = Number(await driver.page.getAttribute('.result', 'data-bytes-read'));
        assert.ok(bytesRead > 0 && bytesRead < 2e6, String(bytesRead));
    });
}

export function otherJobTests(): void {
    check('checks, and shows a finding with its row, cure and place', async (test, driver) => {
        rework(test.at('harbour'));
        await driver.choose('Check');
        await driver.add('map', test.at('harbour'));
        await test.runBoth(1);
        assert.match(await driver.text('.verdict'), /has errors/);
        await driver.page.getByRole('searchbox').fill('hut');
        assert.match(await driver.text('.group pre'), /^4500, <b>hut<\/b>, /);
        assert.notEqual(await driver.text('.advice b'), '');
        await driver.page.getByRole('button', { name: 'Show on map' }).first().click();
        await driver.page.hover('#plan canvas');
        assert.equal(await driver.text('#readout'), '<b>hut</b> 1130, -1260');
    });

    check('converts to every format, and back', async (test, driver) => {
        // A stream of San Andreas fits every format but those of IV.
        const sources = { sa: 'hill_stream0.ipl', iv: 'plaza.opl' };
        fs.writeFileSync(test.at(sources.sa), 'inst\n700, hut, 0, 10, 2.5, 3, 0, 0, 0, 1, -1\nend\n');
        fs.copyFileSync('tests/fixtures/iv/plaza.opl', test.at(sources.iv));
        fs.writeFileSync(test.at('hill.ide'), 'objs\n700, hut, huts, 100, 0\nend\n');
        const formats = await driver.page
            .locator('#convert-format option')
            .evaluateAll((options) => options.map((option) => option.getAttribute('value') ?? ''));
        assert.ok(formats.includes('xlsx'));
        await driver.choose('Convert');

        for (const format of formats.filter(Boolean)) {
            const game = format === 'wpl' ? 'iv' : 'sa';
            const convert = async (input: string, to: string) => {
                await driver.replace('map', input);
                await driver.page.selectOption('#from', game);
                await driver.page.selectOption('#convert-format', to);
                return test.runBoth();
            };
            await driver.add('with', test.at('hill.ide'));
            if (game === 'iv') await driver.page.click('#with .remove');
            const folder = await convert(test.at(sources[game]), format);
            const names = fs.readdirSync(folder).filter((name) => name !== 'meta.xml');
            const input = names.length === 1 ? join(folder, names.join()) : folder;
            const moved = test.at(`${format}-${basename(input)}`);
            fs.renameSync(input, moved);
            if (format !== 'svg' && format !== 'glb') await convert(moved, 'text');
        }
    });

    check('compares two versions that have one name', async (test, driver) => {
        fs.cpSync(test.at('harbour'), test.at('old/harbour'), { recursive: true });
        rework(test.at('harbour'));
        await driver.choose('Compare');
        await driver.add('map', test.at('harbour'));
        await driver.add('old', test.at('old/harbour'));
        for (const format of ['txt', 'json', 'svg']) {
            await driver.page.selectOption('#diff-format', format);
            await test.runBoth();
        }
        assert.match(await driver.text('.verdict'), /1 removed, 1 added, 1 changed/);
        await driver.page.getByRole('searchbox').first().fill('changed');
        assert.match(await driver.text('.group'), /quay01: x 890 → 880, y -1200 → -1203/);
    });

    check('lets one version tell the game of the other', async (test, driver) => {
        fs.writeFileSync(test.at('bare.ide'), 'objs\n4000, quay01, harbour, 1, 100, 0\nend\n');
        await driver.choose('Compare');
        await driver.add('old', test.at('harbour'));
        await driver.add('map', test.at('bare.ide'));
        await test.runBoth();
        assert.doesNotMatch(await driver.text('.result'), /game-/);
    });

    check('compares a version that cannot tell its game at all, as the command does', async (test, driver) => {
        fs.writeFileSync(test.at('zones.ipl'), 'occl\n900, -1200, 6, 20, 2, 10, 0\nend\n');
        await driver.choose('Compare');
        await driver.add('old', test.at('zones.ipl'));
        await driver.add('map', test.at('harbour'));
        await test.runBoth();
    });

    check('takes dropped files and folders, and options from the table', async (test, driver) => {
        fs.renameSync(test.at('harbour'), test.at('Новая карта'));
        await driver.choose('Convert');
        await driver.drop('#map', test.at('Новая карта', HARBOUR_IPL), test.at('Новая карта/data/object.dat'));
        await driver.page.waitForSelector('#map :text("object.dat")');
        await driver.page.click('#map .remove-all');
        await driver.drop('#picture', test.at('Новая карта'));
        await driver.page.waitForSelector('.survey :text("ide.objs")');
        await driver.page.click('#more summary');
        await driver.page.fill('[name=only]', 'pier* crane');
        await driver.page.selectOption('#convert-format', 'csv');
        assert.match(await driver.text('#command'), /^gtamap convert "Новая карта" .*--only "pier\*" --only crane/);
        await test.runBoth();
    });
}

export function troubleTests(): void {
    check('explains a bad file and a bad option, and goes on', async (test, driver) => {
        fs.writeFileSync(test.at('broken.json'), '{"format": "gtamap/1", "game": ');
        await driver.choose('Convert');
        await driver.add('map', test.at('broken.json'));
        assert.match(await driver.text('.result'), /could not be read[^]*broken\.json/);
        await driver.replace('map', test.at('harbour'));
        await driver.page.fill('#move', 'north');
        await driver.run();
        assert.match(await driver.text('.result'), /not converted[^]*Move by is 'north'/);
        await driver.page.fill('#move', '');
        await test.runBoth();
    });

    check('notices a file that was saved since it was added', async (test, driver) => {
        await driver.choose('Check');
        await driver.add('map', test.at('harbour'));
        edit(test.at('harbour', HARBOUR_IPL), ['# Piers', '# All the piers']);
        fs.utimesSync(test.at('harbour', HARBOUR_IPL), 1, 1);
        await driver.run();
        await driver.page.locator('.verdict', { hasText: 'harbour.ipl has changed on disk' }).waitFor();
    });

    check('cancels, and goes on', async (test, driver) => {
        await driver.loadExample();
        // In one turn of the page's event loop, so that the job cannot finish first.
        await driver.page.evaluate(() => {
            for (const id of ['run', 'cancel']) document.getElementById(id)?.click();
        });
        await driver.idle();
        assert.equal(await driver.page.locator('.result').count(), 0);
        await test.runBoth();
    });

    void it('says why it cannot start where a worker may read no file, as in WebKit from disk', async () => {
        const page = await (await browserWith()).newPage();
        await page.addInitScript(`Blob = class extends Blob {
            constructor(parts, options) { super(['FileReaderSync = class {};', ...parts], options); }
        }`);
        await page.goto(pathToFileURL(setting('PAGE')).href);
        const message = await page.locator('#welcome', { hasText: 'cannot start' }).textContent();
        assert.match(message ?? '', /does not let it read files.*web server/);
        await page.close();
    });

    void it('says that memory ran out, and goes on', async () => {
        const starved = await launch('--js-flags=--wasm-max-mem-pages=400');
        const test = new Case(await Driver.open(starved));
        try {
            await test.driver.choose('Convert');
            await test.driver.add('map', writeCity(test.at('city'), 200_000));
            assert.match(await test.driver.text('#results'), /memory ran out/i);
            await test.driver.replace('map', test.at('harbour'));
            await test.runBoth();
        } finally {
            fs.rmSync(test.folder, { recursive: true });
            await starved.close();
        }
    });
}

export function surfaceTests(): void {
    check('works by keyboard alone', async (test, driver) => {
        const { keyboard } = driver.page;
        const tabTo = async (selector: string) => {
            for (let presses = 0; (await driver.page.locator(`${selector}:focus`).count()) === 0; presses++) {
                assert.ok(presses < 60, `Tab never reaches ${selector}`);
                await keyboard.press('Tab');
            }
        };
        await tabTo('#load-example');
        await keyboard.press('Enter');
        await driver.idle();
        for (const key of ['+', 'ArrowLeft']) {
            const before = await driver.plan();
            await keyboard.press(key);
            await driver.idle();
            assert.notEqual(await driver.plan(), before, key);
        }
        for (const key of ['Shift+Tab', 'ArrowLeft', 'Tab', 'ArrowLeft']) await keyboard.press(key);
        assert.match(await driver.text('#command'), /--rotate 15,/);
        await tabTo('#run');
        await keyboard.press('Enter');
        await driver.idle();
        await keyboard.press('Tab');
        const [download] = await Promise.all([driver.page.waitForEvent('download'), keyboard.press('Enter')]);
        await download.saveAs(test.at('mod.zip'));
        execFileSync('unzip', ['-tq', test.at('mod.zip')]);
    });

    check(
        'fits a narrow, dark screen',
        async (_, driver) => {
            await driver.loadExample();
            await driver.run();
            assert.equal(await driver.page.evaluate(() => document.documentElement.scrollWidth), 340);
            assert.match(
                await driver.page.evaluate(() => getComputedStyle(document.body).backgroundColor),
                /^rgb\(\d\d, /,
            );
        },
        async () => Driver.open(await browserWith(), { viewport: { width: 340, height: 700 }, colorScheme: 'dark' }),
    );

    check(
        'works from a static host, and asks it for nothing more',
        async (test, driver) => {
            await driver.drop('#picture', test.at('harbour'));
            // Until then the target's box still moves, and a drop could miss it.
            await driver.page.waitForSelector('#map :text("Vice City")');
            await driver.drop('#target', test.at('mainland'));
            await driver.page.waitForSelector('#run:enabled');
            await test.runBoth();
        },
        async () => {
            const server = createServer((_, response) => response.end(fs.readFileSync(setting('PAGE'))));
            await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
            return Driver.open(
                await browserWith(),
                {},
                `http://127.0.0.1:${(server.address() as AddressInfo).port}/gtamap.html`,
            );
        },
    );

    void it('quotes for the shell at hand', () => {
        const job = { verb: 'check', inputs: ["-a$b's"], options: [['move', '-1,2,3']] } as const;
        assert.equal(commandLine(job, false), String.raw`gtamap check './-a$b'\''s' --move -1,2,3`);
        assert.equal(commandLine(job, true), 'gtamap check "./-a`$b\'s" --move "-1,2,3"');
    });
}
