import typescript from 'typescript-eslint';

export default [
    { ignores: ['eslint.config.js'] },
    ...typescript.configs.strictTypeChecked,
    ...typescript.configs.stylisticTypeChecked,
    {
        languageOptions: { parserOptions: { projectService: true } },
        rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
    },
];
