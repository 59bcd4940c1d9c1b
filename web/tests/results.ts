// What the page says about a job.
import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { check } from './case';
import { edit, HARBOUR_IPL, writeQuays } from './maps';

export function resultTests(): void {
    check("compares with each version's game, lines, and every change", async (test, driver) => {
        const points = Array.from({ length: 14 }, (_, at) => [10 * at, 5] as const);
        await driver.choose('Compare');
        await driver.add('old', test.at('mainland'));
        await driver.add('map', test.at('harbour'));
        assert.match(await driver.text('#legend'), /harbour \(Vice City\)\s+mainland \(San Andreas\)/);

        await driver.replace('old', writeQuays(test.at('before.ipl'), points));
        await driver.replace('map', writeQuays(test.at('after.ipl'), points.slice(0, 2)));
        assert.equal(fs.readFileSync(await test.runBoth(), 'utf8').match(/^removed before\.ipl:\d+: /gm)?.length, 12);
        assert.match(await driver.text('.verdict'), /12 removed\s+Both were read as maps of Vice City/);
        assert.equal(await driver.text('.group .where span'), 'before.ipl:4');
    });

    check('names strict as the cause when it refuses', async (test, driver) => {
        await driver.loadExample();
        await driver.set('strict', true);
        await driver.run();
        assert.match(
            await driver.text('.verdict'),
            /^Strict stopped it\s+The map has no errors, but Strict refuses .*loss/,
        );
        assert.ok(!(await driver.page.isVisible('.download')));

        edit(test.at('harbour', HARBOUR_IPL), ['4000, quay01, 0, 890', '4000, other, 0, 890']);
        await driver.add('map', test.at('harbour'));
        await driver.choose('Check');
        await test.runBoth(3);
        assert.match(await driver.text('.verdict'), /^Strict does not pass it\s+The map has no errors/);
    });

    check("names and opens the page's control in a cure", async (test, driver) => {
        await driver.choose('Check');
        await driver.add('map', writeQuays(test.at('far.ipl'), [[9000, 0]]));
        await driver.run();
        await driver.page.getByRole('searchbox').fill('far.ipl');
        assert.doesNotMatch(await driver.text('body > main'), /(^|\s)--[a-z]/);
        await driver.page.locator('.advice').getByRole('button', { name: 'Game beneath it' }).first().click();
        assert.equal(await driver.text('#with :focus'), 'Folder…');
        await driver.page.locator('.advice').getByRole('button', { name: 'Move by' }).click();
        assert.ok(await driver.page.isVisible('#move:focus'));
    });

    check("says where a port goes, and gives the adjuster's lines", async (test, driver) => {
        await driver.loadExample();
        await driver.page.fill('#move', '4000,0,-6');
        const limits = fs.readFileSync(join(await test.runBoth(), 'limits.ini'), 'latin1');
        assert.match(await driver.text('.verdict h2'), /needs a limit adjuster/);
        assert.match(await driver.text('.steps'), /Unpack harbour-sa\.zip[^]*modloader/);
        const lines = (await driver.text('.steps pre')).split('\n').filter((line) => line.includes('='));
        assert.ok(lines.length > 0);
        for (const line of lines) assert.ok(limits.includes(line), line);
    });

    check('lists the most harmful first, and keeps many marks apart', async (test, driver) => {
        // The code that harms more is the rarer, and the later in the alphabet and in the file.
        const points = Array.from({ length: 900 }, (_, at) => [4 * (at % 30), 4 * Math.floor(at / 30)] as const);
        const path = writeQuays(test.at('harbour', HARBOUR_IPL), points);
        fs.writeFileSync(path, fs.readFileSync(path, 'latin1').replaceAll('0, 0, 0, 1\n', '0, 0, 0, 0\n'));
        edit(path, ['4000, quay01, 0, 116, 116', '4500, quay01, 0, 116, 116']);
        await driver.choose('Check');
        await driver.add('map', test.at('harbour'));
        await driver.run();
        const groups = await driver.page.locator('.group summary code').allInnerTexts();
        assert.deepEqual(groups.slice(0, 2), ['undefined-model', 'bad-rotation']);

        // The holes in a mark's digits are patches too.
        const marks = async () => (await driver.patches('error')).filter(({ left, right }) => right - left > 8);
        const before = await marks();
        assert.ok(before.length > 3 && before.length < 200, String(before.length));
        assert.ok(before.every(({ left, top, right, bottom }) => right - left < 30 && bottom - top < 30));
        const { left = 0, top = 0 } = before[before.length >> 1] ?? {};
        await driver.page.click('#plan canvas', { position: { x: left + 10, y: top + 10 } });
        await driver.idle();
        assert.ok((await marks()).length > before.length, 'a click on a mark opens it up');
    });
}
