// All tests of the page.
import { after, describe } from 'node:test';
import { closeBrowsers } from './case';
import { fileTests, optionTests, planTests } from './form';
import { otherJobTests, portTests, surfaceTests, troubleTests } from './jobs';
import { resultTests } from './results';
import { viewTests } from './view';

void describe('the page', () => {
    after(closeBrowsers);
    portTests();
    otherJobTests();
    troubleTests();
    surfaceTests();
    fileTests();
    optionTests();
    planTests();
    resultTests();
    viewTests();
});
